record-clear-question = Verlauf, Statistik und Übungen aller Tische löschen? Dein Geld und jede laufende Hand bleiben. Bis zum Beenden kannst du das widerrufen.
    .help = Löscht. „Protokoll zurückholen“ im Menü Ablage bringt alles wieder, bis du das Spiel beendest.
record-cleared = Das Protokoll ist gelöscht. Dein Geld ist unverändert. Bis zum Beenden kannst du das im Menü Ablage widerrufen.
record-restored = Das Protokoll ist wieder da.
record-export-has-semicolons = Die Datei hat Semikolons und Dezimalkommas.
record-export-lacks =
    { $rounds ->
        [one] Es fehlt eine Runde, die sich nicht ins Protokoll übernehmen ließ.
       *[other] Es fehlen { $rounds } Runden, die sich nicht ins Protokoll übernehmen ließen.
    }
record-importing = Import
    .bar = Verlauf
    .progress = Dein Verlauf: bisher { $percent } %.
    .begun = Dein Verlauf zieht in eine neue Datei um. Du kannst derweil spielen.
    .done = Dein Verlauf ist umgezogen.
record-reading = Dein Verlauf wird gelesen: bisher { $percent } %.
record-waiting =
    { $rounds ->
        [one] Hier fehlt eine Runde, die sich noch nicht schreiben ließ.
       *[other] Hier fehlen { $rounds } Runden, die sich noch nicht schreiben ließen.
    }
record-skipped =
    { $count ->
        [1] Eine Zeile deines Verlaufs ließ sich nicht lesen: Zeile { $lines } wurde übersprungen.
       *[other] { $count } Zeilen deines Verlaufs ließen sich nicht lesen: Die Zeilen { $lines } wurden übersprungen.
    }
    .more =
        { $count ->
            [one] eine weitere
           *[other] { $count } weitere
        }
record-try-again = Noch einmal
record-any = Alle
record-deleted-table = { $table } (gelöscht)
record-filter-table = Tisch
    .help = Zeigt die Runden eines Tisches.
record-filter-days = Datum
    .help = Zeigt die Runden der letzten Tage oder eines Monats.
    .option =
        { $span ->
            [today] Heute
            [yesterday] Gestern
            [week] Letzte 7 Tage
           *[month] Letzte 30 Tage
        }
record-filter-result = Ergebnis
    .help = Zeigt die Runden, die du gewonnen, verloren oder mit plus minus null beendet hast.
    .option =
        { $result ->
            [won] Gewinn
            [lost] Verlust
           *[pushed] Patt
        }
record-filter-mistakes = Spiel
    .help = Zeigt die Runden mit einem Fehler oder die ohne.
    .option =
        { $hasMistakes ->
            [true] Mit Fehlern
           *[false] Ohne Fehler
        }
record-matches =
    { $rounds ->
        [0]
            { $hasAny ->
                [true] Keine Runde passt.
               *[false] Noch steht keine Runde im Protokoll.
            }
        [one] Eine Runde.
       *[other] { $rounds } Runden.
    }
record-none-yet = Jede Runde, die du zu Ende spielst, wird aufbewahrt, außer in Probespielen.
record-rounds = Runden
    .help = Deine Runden, die neueste zuerst. Doppelklicke auf eine oder drücke Enter, um sie abzuspielen.
record-column =
    { $column ->
        [round] Runde
        [when] Wann
        [table] Tisch
        [you] Du
        [dealer] Dealer
        [bet] Einsatz
        [net] Saldo
       *[wrong] Fehler
    }
record-when = { $day } { $time }
record-jump =
    { $to ->
        [newest] Neueste
        [newer] Neuere
        [older] Ältere
       *[oldest] Älteste
    }
    .help =
        { $to ->
            [newest] Blättert zur neuesten Runde.
            [newer] Blättert um jeweils { $rows } Runden zu den neueren.
            [older] Blättert um jeweils { $rows } Runden zu den älteren.
           *[oldest] Blättert zur ältesten Runde.
        }
record-no-further =
    { $isNewer ->
        [true] Es gibt keine neueren Runden.
       *[false] Es gibt keine älteren Runden.
    }
record-replay = Abspielen
    .help = Geht die gewählte Runde Schritt für Schritt durch, mit den Urteilen des Coachs.
    .none = Es gibt keine Runde zum Abspielen.
record-total =
    { $end ->
        [blackjack] Blackjack
        [bust] { $points } überkauft
        [charlie] { $points } Charlie
        [surrender] { $points } aufgegeben
       *[other] { $points }
    }
record-round =
    { $result ->
        [won] Runde { $number }: Gewinn { $amount }.
        [lost] Runde { $number }: Verlust { $amount }.
       *[pushed] Runde { $number }: weder Gewinn noch Verlust.
    } Du hattest { $hands }, gegen { $dealer } beim Dealer.
record-mistakes =
    { $count ->
        [one] Ein Fehler.
       *[other] { $count } Fehler.
    }
record-setting =
    { $spots ->
        [1] Einsatz { $bet } am Tisch { $table }, am { $day }, { $time }
       *[other] Einsatz je { $bet } auf { $spots } Hände am Tisch { $table }, am { $day }, { $time }
    }
record-this-step = Dieser Schritt
record-step = Schritt { $step } von { $steps }
record-about-round = Runde { $number }: { $setting }.
record-next = Weiter
    .help = Geht einen Schritt weiter. Pfeil nach rechts tut das auch.
record-back = Zurück
    .help = Geht einen Schritt zurück. Pfeil nach links tut das auch.
record-done = Fertig
    .help = Kehrt zum Verlauf zurück.
record-first-step = Das ist der erste Schritt.
record-last-step = Das ist das Ende der Runde.
record-replay-closed = Das Abspielen wurde beendet, weil sich das Protokoll geändert hat.
record-caption =
    { $hand ->
        [0] Du: { $total }
       *[other] Hand { $hand }: { $total }
    }
record-faced =
    { $hands ->
        [1] Du hattest { $cards }. Dealer hat { $up } offen. Du hast { $play }.
       *[other] Hand { $hand } von { $hands } hatte { $cards }. Dealer hat { $up } offen. Du hast { $play }.
    }
record-hand-ended =
    { $hand ->
        [0]
            { $isBlackjack ->
                [true] Du hattest { $cards }, { $total }.
               *[false] Du hattest { $cards }, also { $total } am Ende.
            }
       *[other]
            { $isBlackjack ->
                [true] Hand { $hand } hatte { $cards }, { $total }.
               *[false] Hand { $hand } hatte { $cards }, also { $total } am Ende.
            }
    }
record-dealer-ended =
    { $isBlackjack ->
        [true] Dealer hatte { $cards }, { $total }.
       *[false] Dealer hatte { $cards }, also { $total } am Ende.
    }
record-other-had = { $name } hatte { $cards }.
record-insurance-result =
    { $result ->
        [won] Die Versicherung brachte { $amount }.
        [lost] Die Versicherung kostete { $amount }.
       *[pushed] Die Versicherung ging auf null aus.
    }
record-result =
    { $isSum ->
        [true]
            { $result ->
                [won] Insgesamt gewonnen: { $amount }.
                [lost] Insgesamt verloren: { $amount }.
               *[pushed] Insgesamt plus minus null.
            }
       *[false]
            { $result ->
                [won] Gewonnen: { $amount }.
                [lost] Verloren: { $amount }.
               *[pushed] Plus minus null.
            }
    }
record-mistake =
    { $isByCount ->
        [true] Ein Fehler bei { $count }: Du hättest { $play } sollen. Das macht im Schnitt { $cost } aus.
       *[false] Ein Fehler: Du hättest { $play } sollen. Das macht im Schnitt { $cost } aus.
    }
record-right-by-index = Der richtige Zug bei { $count }: { $rule }.
record-right-by-shoe =
    { $beatsChart ->
        [true] Kein Fehler: Mit genau diesen Karten und vollem Schlitten würdest du { $play }, aber die übrigen Karten waren auf deiner Seite.
       *[false] Kein Fehler: Bei vollem Schlitten würdest du { $play }, aber die übrigen Karten waren auf deiner Seite.
    }
record-right-by-chart = Nach Tabelle richtig, aber mit genau diesen Karten solltest du besser { $play }.
record-right-unless-perfect = Der richtige Zug, aber mit perfektem Kartengedächtnis würdest du { $play }.
record-right = Der richtige Zug.
record-average = { $play } { $amount }
record-figures = Zahlen
record-table = Tisch
    .help = Jeder Tisch hat seine eigene Statistik.
record-period = Zeitraum
    .help = Heute beginnt um Mitternacht.
    .option =
        { $period ->
            [allTime] Gesamt
           *[today] Heute
        }
record-no-rounds =
    { $isToday ->
        [true] Für heute steht an diesem Tisch keine Runde im Protokoll.
       *[false] An diesem Tisch steht keine Runde im Protokoll.
    }
record-net =
    { $isToday ->
        [true] Heute hast du
       *[false] Du hast
    } in { $rounds ->
        [one] einer Runde
       *[other] { $rounds } Runden
    } { $result ->
        [won] { $amount } gewonnen.
        [lost] { $amount } verloren.
       *[pushed] weder gewonnen noch verloren.
    }
record-effect =
    { $result ->
        [won] { $amount } gebracht
        [lost] { $amount } gekostet
       *[pushed] nichts gekostet
    }
record-parts =
    { $whose ->
        [house] Der Hausvorteil
        [table] Der Vorteil dieses Tisches
       *[player] Dein eigener Vorteil
    } hat { $edge }, Fehler haben { $mistakes }, und { $fortune ->
        [won] Glück
        [lost] Pech
       *[pushed] der Zufall
    } hat { $luck }.
record-sources = Als Teil dieses Vorteils hat das Timing deiner Einsätze { $betting } und das Spiel nach Count { $deviating }.
record-off-ramp =
    { $bets ->
        [one] Von den Fehlern hat ein Einsatz abseits deiner Staffel { $cost }.
       *[other] Von den Fehlern haben { $bets } Einsätze abseits deiner Staffel { $cost }.
    }
record-bet-off-ramp =
    { $costs ->
        [true] Der Einsatz war ein Fehler: Deine Staffel verlangte { $planned }, und der Unterschied hat im Schnitt { $cost } gekostet.
       *[false] Der Einsatz war ein Fehler: Deine Staffel verlangte { $planned }. Im Schnitt hat das nichts gekostet, aber das Risiko deines Plans stimmt so nicht mehr.
    }
record-luck-lately = Nur deine letzten { $rounds } Runden lassen sich mit dem Glück anderer Spieler vergleichen.
record-how-lucky =
    { $rarity ->
        [ordinary] Das ist ganz gewöhnlicher Zufall.
        [uncommon]
            { $isGood ->
                [true] Das ist eine Glückssträhne: Etwa einer von { $oneIn } Spielern hat so viel Glück.
               *[false] Das ist eine Pechsträhne: Etwa einer von { $oneIn } Spielern hat so viel Pech.
            }
        [rare]
            { $isGood ->
                [true] Das ist selten: Nur etwa einer von { $oneIn } Spielern hat so viel Glück.
               *[false] Das ist selten: Nur etwa einer von { $oneIn } Spielern hat so viel Pech.
            }
       *[rarest]
            { $isGood ->
                [true] Das ist sehr selten: Nicht einmal einer von { $oneIn } Spielern hat so viel Glück.
               *[false] Das ist sehr selten: Nicht einmal einer von { $oneIn } Spielern hat so viel Pech.
            }
    }
record-section-money = Geld
record-section-rounds = Runden
record-section-play = Spiel
record-section-edge = Was Zählen brachte
record-edge = Hausvorteil
    .help = Was deine Einsätze im Schnitt wert waren, samt dem, was dein Zählen gebracht hat.
    .meaning = Was deine Einsätze im Schnitt wert waren. Ob die Schlitten gut oder schlecht liefen, ist Glück, aber bei einem guten mehr zu setzen, zählt hier. An einem großzügigen Tisch oder für einen guten Zähler fällt er zu deinen Gunsten aus.
record-mistakes-cost = Fehler
    .help = Was deine falschen Entscheidungen im Schnitt verschenkt haben, samt Einsätzen abseits deiner Staffel.
    .meaning = Für jede falsche Entscheidung, wie viel weniger sie im Schnitt wert war als der Zug nach deiner Methode. Ein Fehler zählt auch, wenn die Hand gewinnt.
record-luck = Glück
    .help = Der Rest: wie die Karten fielen.
    .meaning = Alles Übrige: wie die Karten fielen.
record-part = Teil
    .meaning = Was er ist
record-net-result = Saldo
    .help = Die drei Teile zusammen. Gratis-Chips gehören nicht dazu.
record-total-bet = Gesetzt
    .help = Deine Grundeinsätze zusammen, ohne Doppeln, Teilen und Versicherung.
record-gifts = Gratis-Chips
    .help = Aus „Chips holen“ und den täglichen Chips.
record-high-water = Höchststand
    .help = Das meiste, was du vor oder nach einer Runde hattest.
record-played = Gespielt
    .help = Probespiele und Übungen zählen nicht mit.
record-won = Gewonnen
    .help = Runden, nach denen du mehr Geld hattest.
record-lost = Verloren
    .help = Runden, nach denen du weniger hattest.
record-pushed = Patt
    .help = Runden, die auf null ausgingen.
record-present-streak = Aktuelle Serie
    .help = Ein Patt beendet eine Serie nicht und verlängert sie auch nicht.
record-best-streak = Beste Serie
    .help = Die meisten Runden, die du in Folge gewonnen hast.
record-worst-streak = Pechsträhne
    .help = Die meisten Runden, die du in Folge verloren hast.
record-streak =
    { $result ->
        [won] { $rounds } gewonnen
        [lost] { $rounds } verloren
       *[pushed] Keine
    }
record-played-right = Richtig gespielt
    .help = Der Anteil deiner Entscheidungen, die kein Fehler waren.
    .none = Noch nichts
record-wrong = Falsch
    .help = Deine Fehler, unter all deinen Entscheidungen.
record-out-of = { $part } von { $whole }
record-blackjacks = Blackjacks
    .help = Deine, auch wenn der Dealer ebenfalls einen hatte.
record-charlies = Charlies
    .help = Hände, die durch die Zahl ihrer Karten gewonnen haben.
record-doubles = Gedoppelt
    .help = Hände, die du gedoppelt hast.
record-splits = Geteilt
    .help = Paare, die du geteilt hast.
record-insurance-won = Versicherung
    .help = Wie oft sie gezahlt hat, von allen Malen, die du versichert hast.
record-full-shoe = Ohne Zählen
    .help = Was deine Einsätze unabhängig vom Count wert wären.
record-betting = Einsatz-Timing
    .help = Was es gebracht hat, bei guten Schlitten mehr zu setzen als bei schlechten. Bei gleichbleibendem Einsatz ist es nichts.
record-deviating = Andere Züge
    .help = Was deine Methode durch Abweichen von der Tabelle gebracht hat.
record-plot =
    Diagramm: In { $rounds ->
        [one] einer Runde
       *[other] { $rounds } Runden
    } ging dein Guthaben von { $first } auf { $last }.
    .help = Die durchgezogene Linie ist dein Guthaben. Die gestrichelte zeigt, wohin deine Einsätze und dein Spiel es ohne Glück und Pech gebracht hätten.
    .empty = Diagramm deines Guthabens. Es ist leer.
    .blank = Spiel eine Runde, dann erscheint hier dein Guthaben.
    .when =
        { $round ->
            [0] am Anfang
           *[other]
                { $isExact ->
                    [true] nach Runde { $round }
                   *[false] etwa bei Runde { $round }
                }
        }
    .extremes = Am höchsten war es { $peak } mit { $high }, am niedrigsten { $trough } mit { $low }.
    .expected =
        { $fortune ->
            [won] Ohne Zufall wären es { $expected }, du liegst also { $gap } über der erwarteten Linie.
            [lost] Ohne Zufall wären es { $expected }, du liegst also { $gap } unter der erwarteten Linie.
           *[pushed] Ohne Zufall wären es { $expected }.
        }
    .above = Du lagst { $share } der Zeit über der Linie.
    .gifts = Gratis-Chips heben beide Linien.
    .restarts =
        { $count ->
            [one] Unterwegs hast du einmal von vorn angefangen, mit neuem Startgeld.
           *[other] Unterwegs hast du { $count } Mal von vorn angefangen, jeweils mit neuem Startgeld.
        }
record-legend-bankroll = Guthaben
record-legend-expected = Erwartet
record-legend-jumps = Sprung: Gratis-Chips oder neues Spiel
record-right-for-aim =
    { $isTournament ->
        [true] Richtig für das Turnier. Ginge es nur ums Geld, solltest du { $play }.
       *[false] Richtig für das Ziel. Ginge es nur ums Geld, solltest du { $play }.
    }
record-stakes = Das gilt für { $stakes } Anläufe, denn du hast mit neuem Startgeld wieder angefangen.
