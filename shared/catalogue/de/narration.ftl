narration-welcome = Willkommen bei Vegas Blackjack. Drücke { KEY("ownVoice") } für die Spielstimme, Fragezeichen (?) für Hilfe oder die Taste W für eine Einführung. Um nach Gehör zu spielen, halte zwei Finger auf den Bildschirm.
    .shown = Willkommen! Klicke auf einen Chip und dann auf GEBEN.
narration-total =
    { $end ->
        [blackjack] Blackjack
        [bust] { $points }, zu viel
        [charlie] { $points }, Charlie
        [surrender] { $points }, aufgegeben
        [soft]
            Soft { $points ->
                [12] zwölf
                [13] dreizehn
                [14] vierzehn
                [15] fünfzehn
                [16] sechzehn
                [17] siebzehn
                [18] achtzehn
                [19] neunzehn
                [20] zwanzig
                [21] einundzwanzig
               *[other] { $points }
            }
       *[hard]
            { $points ->
                [4] vier
                [5] fünf
                [6] sechs
                [7] sieben
                [8] acht
                [9] neun
                [10] zehn
                [11] elf
                [12] zwölf
                [13] dreizehn
                [14] vierzehn
                [15] fünfzehn
                [16] sechzehn
                [17] siebzehn
                [18] achtzehn
                [19] neunzehn
                [20] zwanzig
                [21] einundzwanzig
               *[other] { $points }
            }
    }
narration-cards-and-total =
    { $end ->
        [blackjack] { $cards }, Blackjack
        [bust]
            { $isBrief ->
                [true] { $cards }, zu viel
               *[false] { $cards }, macht { $points }, zu viel
            }
        [charlie] { $cards }, macht { $points }, Charlie
        [surrender] { $cards }, macht { $points }, aufgegeben
        [soft]
            { $cards }, Soft { $points ->
                [12] zwölf
                [13] dreizehn
                [14] vierzehn
                [15] fünfzehn
                [16] sechzehn
                [17] siebzehn
                [18] achtzehn
                [19] neunzehn
                [20] zwanzig
                [21] einundzwanzig
               *[other] { $points }
            }
       *[hard]
            { $cards }, macht { $points ->
                [4] vier
                [5] fünf
                [6] sechs
                [7] sieben
                [8] acht
                [9] neun
                [10] zehn
                [11] elf
                [12] zwölf
                [13] dreizehn
                [14] vierzehn
                [15] fünfzehn
                [16] sechzehn
                [17] siebzehn
                [18] achtzehn
                [19] neunzehn
                [20] zwanzig
                [21] einundzwanzig
               *[other] { $points }
            }
    }
narration-cards-alone =
    { $end ->
        [blackjack] { $cards }, Blackjack
        [bust] { $cards }, zu viel
        [charlie] { $cards }, Charlie
        [surrender] { $cards }, aufgegeben
       *[other] { $cards }
    }
narration-tray = Die Kartenablage ist zu etwa { $percent } % voll.
narration-pair =
    { $value ->
        [1] zwei Asse, Soft zwölf
        [2] zwei Zweien, macht vier
        [3] zwei Dreien, macht sechs
        [4] zwei Vieren, macht acht
        [5] zwei Fünfen, macht zehn
        [6] zwei Sechsen, macht zwölf
        [7] zwei Siebenen, macht vierzehn
        [8] zwei Achten, macht sechzehn
        [9] zwei Neunen, macht achtzehn
       *[other] zwei Zehnen, macht { $points }
    }
narration-and-then = { $first }, und dann { $second }
narration-comma-and = { $first } und { $second }
narration-at-table =
    { $isPractice ->
        [true] Probespiel am Tisch { $table }.
       *[false] Tisch { $table }.
    }
narration-seats =
    { $isLater ->
        [true] Ab der nächsten Runde spielst du
       *[false] Du spielst
    } { $spots ->
        [one] eine Hand
       *[other] { $spots } Hände
    }, { $others ->
        [0] ohne Mitspieler
        [one] mit einem Mitspieler
       *[other] mit { $others } Mitspielern
    }.
narration-limits = Einsätze: mindestens { $least }, höchstens { $most }.
narration-place-your-bet = Dein Einsatz, bitte.
narration-just-deal = Der Einsatz liegt, lass einfach geben.
narration-bet =
    { $spots ->
        [1] Einsatz { $amount }.
       *[other]
            { $isBrief ->
                [true] Einsatz je { $amount }.
               *[false] Einsatz je { $amount } auf { $spots } Hände.
            }
    }
narration-bet-in-all = Einsatz insgesamt { $amount }.
narration-bet-with-insurance = Einsatz { $amount }, davon { $insurance } Versicherung.
narration-bet-was = Dein Einsatz war { $amount }.
narration-bet-cleared = Einsatz zurück.
narration-no-bet = Noch kein Einsatz.
narration-bankroll = Guthaben { $amount }.
narration-gift =
    { $why ->
        [daily] Zum neuen Tag bekommst du { $amount } in Gratis-Chips.
       *[getChips] Du bekommst { $amount } in Gratis-Chips.
    }
narration-trophy =
    { $count ->
        [one] Neue Trophäe: { $trophy }.
       *[other] Neue Trophäen: { $trophy }.
    }
narration-shuffle =
    { $isBrief ->
        [true] Gemischt.
       *[false]
            { $ranOut ->
                [true] Der Schlitten war leer, also wurden die abgelegten Karten neu gemischt.
               *[false] Der Dealer mischt.
            }
    }
narration-dealt = { CAPITALISED($held) }.
narration-blackjack = Blackjack!
narration-holds =
    { $hand ->
        [0]
            { $isPast ->
                [true]
                    { $isDoubled ->
                        [true] Du hattest { $held }, gedoppelt.
                       *[false] Du hattest { $held }.
                    }
               *[false]
                    { $isDoubled ->
                        [true] Du hast { $held }, gedoppelt.
                       *[false] Du hast { $held }.
                    }
            }
       *[other]
            { $isPast ->
                [true]
                    { $isDoubled ->
                        [true] Hand { $hand } hatte { $held }, gedoppelt.
                       *[false] Hand { $hand } hatte { $held }.
                    }
               *[false]
                    { $isDoubled ->
                        [true] Hand { $hand } hat { $held }, gedoppelt.
                       *[false] Hand { $hand } hat { $held }.
                    }
            }
    }
narration-holds-in-play = Hand { $hand } ist dran und hat { $held }.
narration-other-holds = { $name } hat { $held }.
narration-dealer-shows =
    { $isBrief ->
        [true] { $card } beim Dealer.
       *[false] Dealer hat { $card } offen.
    }
narration-no-blackjack-underneath = Kein Blackjack darunter.
narration-insurance-question =
    { $isBrief ->
        [true] Versichern?
       *[false] Versichern für { $cost }?
    }
narration-after-insurance =
    { $hasPeeked ->
        [true]
            { $isInsured ->
                [true] Kein Blackjack, Versicherung weg.
               *[false] Kein Blackjack.
            }
       *[false]
            { $isInsured ->
                [true] Versichert.
               *[false] Nicht versichert.
            }
    }
narration-insurance-lost = Versicherung weg.
narration-drew =
    { $hand ->
        [0] Du ziehst { $held }.
       *[other] Hand { $hand } zieht { $held }.
    }
narration-doubled =
    { $hand ->
        [0]
            { $isBrief ->
                [true] Gedoppelt.
               *[false] Gedoppelt auf { $stake }.
            }
       *[other]
            { $isBrief ->
                [true] Hand { $hand } doppelt.
               *[false] Hand { $hand } doppelt auf { $stake }.
            }
    }
narration-stood =
    { $hand ->
        [0] Du hältst
       *[other] Hand { $hand } hält
    } bei { $points ->
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
        [11] elf
        [12] zwölf
        [13] dreizehn
        [14] vierzehn
        [15] fünfzehn
        [16] sechzehn
        [17] siebzehn
        [18] achtzehn
        [19] neunzehn
        [20] zwanzig
        [21] einundzwanzig
       *[other] { $points }
    }.
narration-surrendered =
    { $hand ->
        [0] Aufgegeben.
       *[other] Hand { $hand } gibt auf.
    }
narration-split = Geteilt.
narration-now-hand =
    { $isBrief ->
        [true] Jetzt Hand { $hand } mit { $held }.
       *[false] Jetzt Hand { $hand } von { $hands }, sie hat { $held }.
    }
narration-waits = Hand { $hand } hat { $cards } und wartet.
narration-won = Gewonnen: { $amount }.
narration-lost =
    { $isBrief ->
        [true] Verlust { $amount }.
       *[false] Verloren: { $amount }.
    }
narration-even =
    { $isPush ->
        [true] Patt.
       *[false] Plus minus null.
    }
narration-all-hands =
    { $hands ->
        [2] Beide Hände
       *[other] Alle { $hands } Hände
    } { $fate ->
        [won] gewonnen
        [pushed] patt
        [lost] verloren
       *[surrendered] aufgegeben
    }.
narration-tally = Also { $parts }.
    .part =
        { $hands ->
            [one] eine Hand
           *[other] { $hands } Hände
        } { $fate ->
            [won] gewonnen
            [pushed] patt
            [lost] verloren
           *[surrendered] aufgegeben
        }
narration-each-hand = { CAPITALISED($parts) }.
    .part =
        { $fate ->
            [blackjack] Hand { $hand } gewinnt mit Blackjack
            [tiedBlackjack] Hand { $hand } ist patt mit Blackjack
            [won] Hand { $hand } gewinnt
            [pushed] Hand { $hand } ist patt
            [lost] Hand { $hand } verliert
           *[surrendered] Hand { $hand } ist aufgegeben
        }
narration-insurance-result =
    { $isPaid ->
        [true] Darin enthalten: { $amount } Gewinn aus der Versicherung.
       *[false] Darin enthalten: { $amount } Verlust aus der Versicherung.
    }
narration-dealer-had =
    { $end ->
        [blackjack] Dealer hat Blackjack.
        [bust] Dealer hat { $points }, zu viel.
       *[total]
            Dealer hat { $points ->
                [4] vier
                [5] fünf
                [6] sechs
                [7] sieben
                [8] acht
                [9] neun
                [10] zehn
                [11] elf
                [12] zwölf
                [13] dreizehn
                [14] vierzehn
                [15] fünfzehn
                [16] sechzehn
                [17] siebzehn
                [18] achtzehn
                [19] neunzehn
                [20] zwanzig
                [21] einundzwanzig
               *[other] { $points }
            }.
    }
narration-dealer-bust = Dealer überkauft.
narration-dealers-cards =
    { $end ->
        [blackjack] Dealer hatte { $cards }, Blackjack.
        [bust] Dealer hatte { $cards }, zog { $draws }, macht { $points }, zu viel.
       *[total]
            { $hasDrawn ->
                [true] Dealer hatte { $cards }, zog { $draws }
               *[false] Dealer hatte { $cards }
            }, macht { $points ->
                [4] vier
                [5] fünf
                [6] sechs
                [7] sieben
                [8] acht
                [9] neun
                [10] zehn
                [11] elf
                [12] zwölf
                [13] dreizehn
                [14] vierzehn
                [15] fünfzehn
                [16] sechzehn
                [17] siebzehn
                [18] achtzehn
                [19] neunzehn
                [20] zwanzig
                [21] einundzwanzig
               *[other] { $points }
            }.
    }
narration-opening-bet-only = Das kostet nur den Grundeinsatz.
narration-no-cards = Noch keine Karten.
narration-no-company = Sonst sitzt niemand am Tisch.
narration-no-round = Seit du hier sitzt, ist noch keine Runde zu Ende gegangen.
narration-last-round = Vorige Runde.
narration-option = { $command }: { $how }.
narration-same-bet-again = Gleicher Einsatz
narration-add-chips =
    { $style ->
        [keys]
            { $count ->
                [1] Taste 1 setzt einen Chip: { $amounts }.
                [2] Die Tasten 1 und 2 setzen Chips: { $amounts }.
               *[other] Die Tasten 1 bis { $count } setzen Chips: { $amounts }.
            }
       *[gestures]
            { $count ->
                [1] Zum Setzen tippe mit einem Finger: { $amounts }.
                [2] Zum Setzen tippe mit einem oder zwei Fingern: { $amounts }.
                [3] Zum Setzen tippe mit einem bis drei Fingern: { $amounts }.
                [4] Zum Setzen tippe mit einem bis vier Fingern: { $amounts }.
               *[other] Zum Setzen tippe mit einem bis { $count } Fingern: { $amounts }.
            }
    }
narration-larger-chips = Größere Chips gibt es im Menü Spiel.
narration-out-of-chips =
    { $hasSome ->
        [true] Du hast weniger als den Mindesteinsatz.
       *[false] Du hast keine Chips mehr.
    } { $style ->
        [keys] Drücke { $how } für Gratis-Chips.
       *[gestures] Für Gratis-Chips { $how }.
    }
narration-other-ways =
    { $style ->
        [keys] Deine Punkte: { KEY("myTotal") }. Offene Karte: { KEY("dealersCard") }. Hilfe: { $help }. Menüs: { $menus }.
       *[gestures] Menüs und Hilfe: mit 2 Fingern nach oben wischen.
    }
narration-leave-practice = Dieses Probespiel verlässt du über das Menü Tisch.
narration-in-menu-bar = Menüleiste.
narration-every-spot = Du setzt auf alle deine Hände.
narration-company = Du sitzt mit { $company } am Tisch.
narration-spot-holds = Hand { $spot }, darauf { $amount }.
narration-other-split = { $name } hat geteilt und hat { $held }.
narration-bet-on-spot = Auf Hand { $spot } setzt du { $amount }.
narration-bets = Deine Einsätze: { $amounts }.
narration-bets-were = Deine Einsätze waren { $amounts }.
narration-reward = Du hast dir { $reward } verdient, zu finden unter Trophäen.
narration-glance =
    { $phase ->
        [betting]
            { $canDeal ->
                [true] Lass geben, wenn du so weit bist.
               *[false] Dein Einsatz, bitte.
            }
        [insurance] Die Versicherung zahlt 2 zu 1 bei Blackjack des Dealers.
        [playing] Du bist dran.
       *[over]
            { $canDeal ->
                [true] Lass neu geben oder ändere den Einsatz.
               *[false] Dein Einsatz, bitte.
            }
    }
narration-glance-insurance-lost = Kein Blackjack, Versicherung weg.
narration-new-shoe = Neuer Schlitten.
narration-again = Zuletzt: { $news }
narration-held-back = Hand { $hand } hat { $held }. { $dealer } Dein Zug wurde nicht ausgeführt.
narration-insured-hand =
    { $fate ->
        [won] Die Hand gewinnt.
        [pushed] Die Hand ist patt.
        [lost] Die Hand verliert.
       *[surrendered] Die Hand ist aufgegeben.
    }
narration-add-chips-by = Drücke { $keys } zum Setzen: { $amounts }.
narration-holding =
    .dealer =
        { $end ->
            [blackjack] Dealer hat { $cards }, Blackjack.
            [bust] Dealer hat { $cards }, macht { $points }, zu viel.
           *[total]
                Dealer hat { $cards }, macht { $points ->
                    [4] vier
                    [5] fünf
                    [6] sechs
                    [7] sieben
                    [8] acht
                    [9] neun
                    [10] zehn
                    [11] elf
                    [12] zwölf
                    [13] dreizehn
                    [14] vierzehn
                    [15] fünfzehn
                    [16] sechzehn
                    [17] siebzehn
                    [18] achtzehn
                    [19] neunzehn
                    [20] zwanzig
                    [21] einundzwanzig
                   *[other] { $points }
                }.
        }
    .own =
        { $hand ->
            [0] Deine Hand
           *[other] Hand { $hand }
        }
    .card =
        { $isFirst ->
            [true] { CAPITALISED($card) }, Karte { $place } von { $length }, { $owner }.
           *[false] { CAPITALISED($card) }, Karte { $place } von { $length }
        }
