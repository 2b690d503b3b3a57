challenge-trophy-blackjack = Naturtalent
    .how = Gewinne mit einem Blackjack
challenge-trophy-double = Doppelt hält besser
    .how = Gewinne eine gedoppelte Hand
challenge-trophy-split = Teile und herrsche
    .how = Teile und gewinne jede Hand
challenge-trophy-charlie = Guter alter Charlie
    .how = Schaffe einen Charlie
challenge-trophy-sevens = Siebensachen
    .how = Schaffe 21 mit drei Siebenen
challenge-trophy-threeHands = Hattrick
    .how = Nimm drei Plätze und gewinne jede Hand
challenge-trophy-fiveWins = Glückssträhne
    .how = Gewinne fünf Runden ohne Verlust dazwischen
challenge-trophy-firstGoal = Auf Achse
    .how = Erreiche ein Ziel auf der Tour
challenge-trophy-flawless = Wie im Lehrbuch
    .how = Beende einen Besuch ohne Fehler und Hilfe
challenge-trophy-wholeTour = Große Rundreise
    .how = Erreiche das Ziel in jedem Casino
challenge-trophy-beatCoach = Favoritenschreck
    .how = Hol 100 Punkte in der Tagespartie eines Wochenendes
challenge-trophy-week = Stammgast
    .how = Beende die Tagespartie sieben Tage in Folge
challenge-trophy-tenWins = Vom Blitz getroffen
    .how = Gewinne zehn Runden ohne Verlust dazwischen
challenge-trophy-allStars = Sternstunde
    .how = Hol jeden Stern der Tour
challenge-trophy-month = Mondsüchtig
    .how = Beende die Tagespartie 30 Tage in Folge
challenge-trophy-fiftyDays = Alter Hase
    .how = Beende die Tagespartie an 50 Tagen
challenge-choose-cardBack = Kartenrücken
    .help = Für jeden Tisch, der keine eigenen Karten hat.
challenge-choose-desktop = Schreibtisch
    .help = Das Muster hinter den Fenstern.
challenge-shelf = Das Regal
    .backs = Hol { $stars } Sterne in einem Casino, und du darfst seinen Kartenrücken überall benutzen.
    .pattern = Das nächste Schreibtischmuster gibt es bei { $trophies } Trophäen.
    .summary =
        Du hast { $won ->
            [0] noch keine
            [1] eine
           *[other] { $won }
        } der { $all } Trophäen gewonnen. In Probespielen gibt es keine, und für eine falsch gespielte Hand auch nicht.
    .trophy =
        { $isWon ->
            [true] { $name }. { $how }. Gewonnen am { $day }.
           *[false] { $name }. { $how }. Noch nicht gewonnen.
        }
challenge-round = Runde { $round } von { $rounds }
challenge-goal = Ziel { $goal }
challenge-opened = Das Casino { $casino } ist geöffnet.
challenge-tour-done = Das war die ganze Tour!
challenge-end-of-visit = Ende des Besuchs
challenge-go-on = Weiter
challenge-casinos = Casinos
    .help = Jedes öffnet, wenn du im vorigen das Ziel erreichst.
    .item =
        { $isShut ->
            [true] { $casino }, geschlossen
           *[false]
                { $stars ->
                    [one] { $casino }, ein Stern
                   *[other] { $casino }, { $stars } Sterne
                }
        }
challenge-lesson =
    { $casino ->
        [tour-saloon] Ein faires Spiel und ein guter Ort, um die Tabelle zu lernen. Halte ab Hard 13, wenn der Dealer eine kleine Karte zeigt, bis zur Sechs. Zieh gegen alle anderen, bis du 17 hast. Jeden Fall findest du in der Strategietabelle im Menü Coach.
        [tour-gold] Ein einziges Deck klingt nach Schnäppchen, bis du den Filz liest. Ein Blackjack zahlt 6 zu 5, bei { BEFORE_NOUN($bet) } Einsatz also { $paid } statt { $fair }. Diese eine Regel kostet dich mehr als alle zusätzlichen Decks der Stadt.
        [tour-sabot] Ob sie Blackjack hat, sieht die Dealerin erst nach, wenn du gespielt hast, und dann nimmt sie all deine Einsätze. Gegen eine Zehn oder ein Ass gilt also: nicht doppeln und keine Achten teilen.
        [tour-riverboat] Fünf Karten, die nicht über 21 kommen, gewinnen immer. Hast du vier Karten mit höchstens 15 Punkten, nimm noch eine, auch gegen eine Karte, bei der du sonst halten würdest.
        [tour-flag] Du kannst aufgeben, bevor der Dealer nach einem Blackjack sieht. Der halbe Einsatz ist ein fairer Preis, um die meisten heiklen Hände gegen eine Zehn oder ein Ass loszuwerden. Gib also frohen Mutes auf.
        [tour-deck] Ein Deck, tief ausgespielt, und Blackjack zahlt 3 zu 2: Hier lohnt sich das Zählen. Frag vor jedem Einsatz nach dem Count. Warte, solange er niedrig ist, und setze groß, wenn er hoch ist.
       *[other] { "" }
    }
challenge-not-now = Später
    .help = Schließt dieses Fenster.
challenge-visit = Besuchen
    .help = Bringt dich in dieses Casino.
challenge-ok = OK
    .help = Schließt dieses Fenster.
challenge-scores = Die besten Besuche
    .title = Ruhmeshalle von Vegas Blackjack
    .place = Platz
    .name = Name
    .casino = Casino
    .date = Datum
    .score = Punkte
    .rank = { $place }.
    .stranger = Unbekannt
    .none = Noch keine Einträge. Jeder Besuch der Tour, der sein Ziel erreicht, bringt einen.
    .register = Wähle Registrieren im Pik-Menü, dann steht hier dein Name.
challenge-deal-name = Partie { $code }
challenge-lead =
    { $leader ->
        [player] { $lead } vor dem Coach
        [coach] { $lead } hinter dem Coach
       *[neither] Gleichauf mit dem Coach
    }
challenge-you-are =
    { $leader ->
        [player] Du liegst { $lead } vor dem Coach.
        [coach] Du liegst { $lead } hinter dem Coach.
       *[neither] Du liegst gleichauf mit dem Coach.
    }
challenge-winner =
    { $leader ->
        [player] Du hast den Coach um { $lead } geschlagen.
        [coach] Der Coach hat dich um { $lead } geschlagen.
       *[neither] Gleichstand mit dem Coach.
    }
challenge-played-best = Besser kann man es nicht spielen.
challenge-skill-and-luck =
    { $wasUnlucky ->
        [true] Dein Spiel war { $cost } weniger wert als das des Coachs, und Pech hat dich { $luck } gekostet.
       *[false] Dein Spiel war { $cost } weniger wert als das des Coachs, und Glück hat dir { $luck } gebracht.
    }
challenge-skill-and-luck-briefly = Können { $skill }, Glück { $luck }
challenge-repeated-play =
    { $times ->
        [1] { $play }
        [2] zweimal { $play }
       *[other] { $times } Mal { $play }
    }
challenge-coachs-round =
    { $result ->
        [won] Der Coach hat { $plays } und damit { $amount } gewonnen.
        [lost] Der Coach hat { $plays } und damit { $amount } verloren.
       *[pushed] Der Coach hat { $plays } und damit weder gewonnen noch verloren.
    }
challenge-coachs-net = Coach { $amount }
challenge-last-round = Das war die letzte Runde.
challenge-rounds-to-go =
    { $rounds ->
        [one] Noch eine Runde.
       *[other] Noch { $rounds } Runden.
    }
challenge-end-of-deal = Ende der Partie
challenge-copied = Das Ergebnis liegt in der Zwischenablage.
challenge-code = Code
    .help = Groß oder klein geschrieben ist egal.
    .note = Jedes Wort und jedes Datum ist eine Partie über zwanzig Runden. Wer denselben Code nimmt, bekommt dieselben Karten.
    .words = ace, joker, lucky, neon, oasis, velvet, cactus, marble
challenge-play-code = Spielen
    .help = Öffnet die Partie zu diesem Code.
challenge-today = Heute: { $verdict }
challenge-streak =
    Deine Serie: { $present ->
        [one] ein Tag
       *[other] { $present } Tage
    }. Deine längste: { $longest ->
        [one] ein Tag
       *[other] { $longest } Tage
    }.
challenge-tie = Patt
challenge-begun = Dein Besuch läuft: { $played } von { $rounds } Runden gespielt.
    .short = { $played }/{ $rounds }
challenge-marks =
    Besser als der Coach: { $better ->
        [one] eine Runde
       *[other] { $better } Runden
    }. Schlechter: { $worse ->
        [one] eine Runde
       *[other] { $worse } Runden
    }.
    .key = Jede Runde im Vergleich zum Coach: + besser, = gleich, - schlechter.
challenge-ending-unsigned = Bei deinen Punkten steht noch kein Name.
challenge-sign = Eintragen
challenge-next =
    { $next ->
       *[onward] Weiter…
        [again] Noch einmal
        [calendar] Kalender
        [code] Neue Partie…
        [tournament] Neues Turnier…
    }
challenge-next-purpose =
    { $next ->
       *[onward] Zum Weitermachen
        [again] Für einen neuen Versuch
        [calendar] Für den Kalender
        [code] Für eine neue Partie
        [tournament] Für ein neues Turnier
    }
challenge-ending-next =
    { $style ->
        [keys] { challenge-next-purpose } drücke { KEY("deal") }.
       *[gestures] { challenge-next-purpose } wische nach oben.
    }
challenge-ending-review =
    { $style ->
        [keys] Drücke { KEY("surrender") }, um deine Fehler durchzugehen.
       *[gestures] Im Menü Coach findest du „Fehler durchgehen“.
    }
challenge-ending-sign =
    { $style ->
        [keys] Drücke { KEY("insure") }, um deinen Namen einzutragen.
       *[gestures] Um deinen Namen einzutragen, wähle Registrieren im ersten Menü.
    }
challenge-poster = Über dieses Casino
    .goal =
        { $atEnd ->
            [true] Du beginnst mit { $start } und brauchst nach { $rounds } Runden mindestens { $goal }.
           *[false] Mach in höchstens { $rounds } Runden aus { $start } ganze { $goal }.
        }
    .rules = Die Regeln: { $rules }.
    .bets = Einsätze von { $least } bis { $most }. Du sitzt mit { $company } am Tisch.
challenge-hold-the-goal = Den Zielbetrag musst du nach der letzten Runde noch haben.
challenge-reminder =
    { $side ->
        [short]
            { $rounds ->
                [one] Du liegst { $amount } unter dem Ziel. Noch eine Runde.
               *[other] Du liegst { $amount } unter dem Ziel. Noch { $rounds } Runden.
            }
        [over]
            { $rounds ->
                [one] Du liegst { $amount } über dem Ziel. Noch eine Runde.
               *[other] Du liegst { $amount } über dem Ziel. Noch { $rounds } Runden.
            }
       *[level]
            { $rounds ->
                [one] Du liegst genau auf dem Ziel. Noch eine Runde.
               *[other] Du liegst genau auf dem Ziel. Noch { $rounds } Runden.
            }
    }
challenge-visit-end =
    { $end ->
        [goal] Du hast das Ziel erreicht!
        [broke] Dein Geld ist alle.
        [short] Das Ziel ist nicht mehr zu erreichen.
       *[time] Deine Runden sind um.
    }
challenge-visit-stars =
    { $stars ->
        [0] Du bekommst keinen Stern.
        [one] Du bekommst einen Stern.
       *[other] Du bekommst { $stars } Sterne.
    }
challenge-visit-score = Du hast { $score } Punkte.
challenge-helped =
    { $helped ->
        [one] Bei einer Entscheidung half der Coach, sie zählt nicht.
       *[other] Bei { $helped } Entscheidungen half der Coach, sie zählen nicht.
    }
challenge-worst-bet =
    In Runde { $round } war dein teuerster Einsatz: { $bet } statt der idealen { $best }. Das hat { $points ->
        [one] einen Prozentpunkt
       *[other] { $points } Prozentpunkte
    } deiner Chance gekostet.
challenge-ending-visit =
    { $rounds ->
        [one] { $money } nach einer Runde.
       *[other] { $money } nach { $rounds } Runden.
    }
challenge-star-goal =
    { $isWon ->
        [true] Du hast { $goal } erreicht.
       *[false] Das Ziel war { $goal }.
    }
challenge-star-rule =
    { $isTooFew ->
        [true] Für einen Stern sind mindestens { $least } nötig.
       *[false] Neun von zehn bringen einen Stern.
    }
challenge-coachs-plays = Der Coach hat { $plays }
challenge-recent = Letzte Codes
    .help = Wähle einen, um weiterzuspielen oder ihn zu wiederholen.
    .begun =
        { $code }: { $played ->
            [one] eine Runde
           *[other] { $played } Runden
        } gespielt.
    .finished = { $code }: { $verdict }
challenge-days = Gespielte Tage
    .help = Wähle heute oder einen früheren Tag. Die Pfeiltasten gehen Tag für Tag weiter.
challenge-day-left = Dein Versuch vom { $day } ist noch offen, und deine Serie wartet darauf.
challenge-chosen-day = { $day }: { $verdict }
challenge-month = Monat
    .help = Jeder gespielte Tag zeigt seine Punkte.
challenge-copy-today = Kopieren
    .help = Kopiert das Ergebnis dieses Tages, in wenigen Zeilen, die keine Karte verraten.
    .unfinished = Spiel erst die Partie dieses Tages zu Ende.
challenge-play-today = Spielen
    .help = Öffnet die Partie dieses Tages. Nur der erste Versuch zählt.
    .again = Noch einmal
    .finish = Fortsetzen
challenge-chance =
    { $isInPlay ->
        [true] Chance war { $chance }
       *[false] Chance { $chance }
    }
challenge-right-plays =
    { $all ->
        [one] Richtig: { $right } von einer Entscheidung.
       *[other] Richtig: { $right } von { $all } Entscheidungen.
    }
    .unhelped =
        Ohne Hilfe richtig: { $right } von { $all ->
            [one] einem Zug
           *[other] { $all } Zügen
        }.
challenge-good-bets =
    { $all ->
        [one] Gut bemessen: { $right } von einem Einsatz.
       *[other] Gut bemessen: { $right } von { $all } Einsätzen.
    }
    .unhelped =
        Ohne Hilfe gut: { $right } von { $all ->
            [one] einem Einsatz
           *[other] { $all } Einsätzen
        }.
