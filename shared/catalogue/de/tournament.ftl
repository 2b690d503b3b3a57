tournament-name = Turnier { $code }
tournament-you = Du
tournament-terms = Fünf Spieler beginnen mit je { $start }. Wer nach { $rounds } Runden die meisten Chips hat, gewinnt.
tournament-how-standings = Für die Rangliste drücke { KEY("count") } oder wische mit 2 Fingern nach rechts.
tournament-play = Spielen
    .help = Du nimmst Platz.
tournament-which = Spiel
    .help = Ein angefangenes Turnier wartet auf dich.
    .new = Ein neues
    .earlier =
        { $people ->
            [one] { $code }, in Runde { $round }
           *[other] { $code }, für { $people }, in Runde { $round }
        }
tournament-casino = Casino
    .help = Jedes, das auf der Tour geöffnet ist. Es gelten seine Regeln.
tournament-people = Spieler
    .help = Freunde wechseln sich an diesem Computer ab, die übrigen Plätze nehmen Stammgäste ein.
    .option =
        { $friends ->
            [0] Nur ich
            [one] Ich und ein Freund
           *[other] Ich und { $friends } Freunde
        }
tournament-player = Spieler { $number }
tournament-persons-name =
    { $friend ->
        [0] Dein Name
       *[other] Freund { $friend }
    }
    .help = Er wird gezeigt und gesagt, wenn diese Person dran ist. Ins Protokoll kommen nur deine eigenen Runden.
tournament-code-note = Lass den Code leer, außer du hast von jemandem einen bekommen.
tournament-code = Code
    .help = Derselbe Code ergibt dieselben Karten und Gegner. Lass ihn für ein neues Spiel leer.
tournament-board = Rangliste
    .help = Die Chips jedes Spielers und sein Einsatz, sobald er liegt. Der Punkt zeigt, wer zuerst setzt.
    .bet = Einsatz
    .out = Raus
tournament-friend-help = Jemand, der an diesem Computer mitspielt.
tournament-standing =
    { $state ->
        [out] { $name }: raus.
        [hasBet] { $name }: { $chips }, Einsatz { $bet }.
       *[waits] { $name }: { $chips }.
    }
tournament-bets =
    { $name ->
        [Du] Du setzt
       *[other] { $name } setzt
    } { $withChips ->
        [true] { $bet } von { $chips }.
       *[false] { $bet }.
    }
tournament-place =
    { $side ->
        [ahead] Du führst, { $gap } vor { $name }.
        [level] Du führst gleichauf mit { $name }.
       *[behind]
            { $place ->
                [2] Zweiter Platz, { $gap } hinter { $name }.
                [3] Dritter Platz, { $gap } hinter { $name }.
                [4] Vierter Platz, { $gap } hinter { $name }.
               *[5] Letzter Platz, { $gap } hinter { $name }.
            }
    }
tournament-out =
    { $name ->
        [Du] Du bist raus.
       *[other] { $name } ist raus.
    }
tournament-next-round =
    { $left ->
        [1] Letzte Runde.
       *[other] Runde { $round } beginnt.
    }
tournament-you-first = Du setzt zuerst.
tournament-turn = { $name }, du bist dran.
tournament-persons-play =
    { $action ->
        [hit] { $name } zieht { $held }.
        [double] { $name } doppelt und zieht { $held }.
        [stand] { $name } hält mit { $held }.
        [split] { $name } teilt.
        [surrender] { $name } gibt auf.
        [insure] { $name } versichert.
       *[decline] { $name } versichert nicht.
    }
tournament-persons-result =
    { $name ->
        [Du] Du hast
       *[other] { $name } hat
    } { $result ->
        [won] { $amount } gewonnen.
        [lost] { $amount } verloren.
       *[pushed] weder gewonnen noch verloren.
    }
tournament-way =
    { $way ->
       *[steady] { $name } setzt in jeder Runde { $usual }.
        [chase] { $name } setzt { $usual } und verdoppelt nach jedem Verlust.
        [press] { $name } setzt { $usual } und verdoppelt nach jedem Gewinn.
        [creep] { $name } setzt { $usual }, legt nach jedem Verlust ebenso viel drauf und geht nach einem Gewinn wieder herunter.
    }
    .dash =
        { $rounds ->
            [one] In der letzten Runde setzt { $name } bei Rückstand so, dass es zur Führung reicht.
           *[other] In den letzten { $rounds } Runden setzt { $name } bei Rückstand so, dass es zur Führung reicht.
        }
tournament-way-expert = { $name } ist die Expertin. Sie setzt gerade genug, um zu führen, wenn alle gewinnen, aber vor den letzten Runden höchstens ein Drittel ihrer Chips.
tournament-end = Ende des Turniers
tournament-you-win = Du gewinnst das Turnier!
tournament-winner = { $name } gewinnt das Turnier.
tournament-tie = Geteilter Sieg: { $names }.
tournament-cut-short =
    { $isShared ->
        [true] Ihr habt alle keine Chips mehr.
       *[false] Du hast keine Chips mehr.
    }
tournament-tally =
    { $played ->
        [one] Ein Turnier
       *[other] { $played } Turniere
    } gespielt, { $won ->
        [0] noch keins
        [one] eins
       *[other] { $won }
    } gewonnen.
tournament-final-place = { $place }. { $name }, { $chips }
tournament-turned = Runde { $round } brachte die Wende.
tournament-did =
    { $name ->
        [Du] Du hast
       *[other] { $name } hat
    } { $bet } gesetzt und { $result ->
        [won] { $amount } gewonnen.
        [lost] { $amount } verloren.
       *[pushed] weder gewonnen noch verloren.
    }
tournament-chance-moved =
    { $isShared ->
        [true] Die Siegchance von { $name }: vorher { $from }, danach { $to }.
       *[false] Deine Chance: vorher { $from }, danach { $to }.
    }
tournament-bars-help = Die Siegchance nach jeder Runde. Der schwarze Balken zeigt die Wende.
tournament-leader =
    { $count ->
        [one] { $names } führt mit { $chips }.
       *[other] { $names } führen gemeinsam mit { $chips }.
    }
tournament-insurance = { $name }: Versichern für { $cost }?
tournament-too-soon = Das kam zu früh und wurde nicht gespielt.
tournament-taken-names = Du, Dealer
