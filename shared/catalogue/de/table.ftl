table-name = Blackjack-Tisch
table-title =
    { $isLong ->
        [true]
            { $state ->
                [practice] { $table } (Probespiel)
                [unsaved] { $table } (ungesichert)
               *[usual] { $table }
            }
       *[false]
            { $state ->
                [practice] Vegas Blackjack: { $table } (Probespiel)
                [unsaved] Vegas Blackjack: { $table } (ungesichert)
               *[usual] Vegas Blackjack: { $table }
            }
    }
table-quit = Beenden
    .help = Hier klicken, um das Spiel zu beenden. Selbst eine laufende Hand wartet auf dich.
table-status-help = Die neueste Meldung. Mit { KEY("olderMessage") } und { KEY("newerMessage") } blätterst du durch die anderen.
table-bankroll = Guthaben
    .help = Dein Geld, ohne das, was auf dem Tisch liegt.
table-chip = { BEFORE_NOUN($amount) }-Chip
table-undo = Zurück
table-clear = Leeren
table-repeat = Erneut
table-amount = Betrag
table-hint = Tipp
table-felt-help = Der Filz. Die Regeln des Tisches sind aufgedruckt.
table-headline = BLACKJACK ZAHLT { $odds }
    .odds =
        { $pays ->
            [1] 1 ZU 1
            [1.2] 6 ZU 5
           *[1.5] 3 ZU 2
            [2] 2 ZU 1
        }
table-dealers-rule =
    { $hitsSoft17 ->
        [true] Dealer muss bis 16 und bei Soft 17 ziehen
       *[false] Dealer muss bis 16 ziehen und bei jeder 17 halten
    }
table-band-insurance = VERSICHERUNG ZAHLT 2 ZU 1
table-band-charlie = { $cards }-KARTEN-CHARLIE GEWINNT
table-band-wins = GEWINNE ZAHLEN 2 ZU 1
table-band-late-surrender = SPÄTE AUFGABE
table-band-early-surrender = FRÜHE AUFGABE
table-band-decks =
    { $decks ->
        [one] GESPIELT MIT EINEM DECK
       *[other] GESPIELT MIT { $decks } DECKS
    }
table-lettering = { $headline }; { $dealer }. { $band }
table-blackjack-pays = Blackjack zahlt { common-odds }
table-limits = Einsatz { $least } bis { $most }
table-minimum = Einsatz ab { $least }
table-bet = Einsatz
table-bet-line-help = Das Einsatzfeld. Es zeigt alles, was du noch im Spiel hast. Zieh einen Chip auf den Filz, um ihn zu setzen, und klicke hier auf einen, um ihn zurückzunehmen.
table-shoe-help = Der Schlitten. Kommt die Stoppkarte, mischt der Dealer am Ende der Runde.
table-discards = Abgelegt
    .help = Die gespielten Karten. In eine volle Kartenablage passt der ganze Schlitten.
table-cards-left =
    { $cards ->
        [one] Noch eine Karte
       *[other] Noch { $cards } Karten
    }
table-last-round = Letzte Runde
table-just-shuffled = Neu gemischt
table-insured = Versichert { $amount }
table-insurance = Versicherung
    .question = Versichern für { $cost }?
table-out-of-chips = Keine Chips mehr
    .question =
        { $hasSome ->
            [true] Unter dem Minimum? { $amount } gehen aufs Haus.
           *[false] Keine Chips mehr? { $amount } gehen aufs Haus.
        }
table-dealers-hand = Hand des Dealers
    .help = Die Karten des Dealers. Die zweite bleibt verdeckt, bis du gespielt hast.
table-dealer = Dealer
table-dealers-total =
    { $end ->
        [blackjack] Blackjack
        [ace] Ass
        [bust] { $points }, zu viel
       *[total] { $points }
    }
table-hand =
    { $hand ->
        [0] Deine Hand
       *[other]
            { $isInPlay ->
                [true] Hand { $hand }, am Zug
               *[false] Hand { $hand }
            }
    }
table-hand-help = { table-hand }: Unter den Karten stehen Punkte, Einsatz und Ergebnis.
table-result =
    { $outcome ->
        [blackjack] Blackjack { $signed }
        [charlie] Charlie { $signed }
        [win] Gewinn { $amount }
        [lose] Verlust { $amount }
        [bust]
            { $isNothing ->
                [true] Zu viel
               *[false] Zu viel { $signed }
            }
        [surrender] Aufgegeben { $signed }
       *[push]
            { $namesBlackjack ->
                [true] Blackjack, Patt
               *[false] Patt
            }
    }
table-moment-blackjack = Blackjack!
table-moment-both-blackjack = Beide haben Blackjack
table-moment-dealer-blackjack = Dealer hat Blackjack
table-moment-dealer-busts = Dealer überkauft!
table-moment-peek = Dealer sieht nach...
table-moment-trophy = Trophäe: { $trophy }
table-moment-cleaned-out = Abgebrannt!
table-moment-bust = Zu viel!
table-moment-charlie = { $cards }-Karten-Charlie!
table-new-game-question =
    { $kind ->
        [practice] Dieses Probespiel neu beginnen, mit denselben Karten obenauf?
        [visit] Diesen Besuch ab der ersten Runde neu beginnen?
        [deal] Diese Partie ab der ersten Runde neu beginnen?
        [daily] Die Hände dieses Tages neu beginnen?
        [tournament] Dieses Turnier aufgeben und ein neues beginnen?
       *[table] Am Tisch { $table } neu anfangen? Du gibst { $held } ab und bekommst { $start } und einen frischen Schlitten. Die anderen Tische bleiben, wie sie sind.
    }
table-place-bet = Setzen
    .help = Legt diesen Betrag ins Einsatzfeld, anstelle dessen, was dort liegt.
table-bet-field = Betrag
    .help = Gib hier einen ganzen Betrag ein.
table-available =
    { $spots ->
        [1] Du kannst bis zu { $amount } setzen.
       *[other] Du kannst auf jede Hand bis zu { $amount } setzen.
    }
table-seats-note = Der Tisch hat { $seats } Plätze. Dein Einsatz gilt für jede deiner Hände, außer du wählst eine aus: Klicke auf ihren Kreis oder drücke { KEY("nextSpot") }.
table-sit-down = Hinsetzen
    .help = Diese Plätze gelten ab der nächsten Runde.
table-your-hands = Deine Hände
    .help = Auf wie vielen Plätzen du spielst.
table-other-players = Mitspieler
    .help = Sie sind vor dir dran und spielen nach Tabelle.
table-same-again = Noch mal: { $amount }
table-plate =
    { $hand ->
        [0] Du
       *[other]
            { $isTight ->
                [true] #{ $hand }
               *[false] Hand { $hand }
            }
    }
table-circle-help =
    { $spots ->
        [1] Dein Platz. Klicke hier auf einen Chip, um ihn zurückzunehmen.
       *[other] Eine deiner Hände. Klicke auf den Kreis oder zieh einen Chip darauf, um nur auf diese Hand zu setzen. Danach nimmt ein Klick auf ihre Chips einen zurück.
    }
table-rack-help = Dein Geld. Am Ziel ist der Chiphalter voll. Bis dahin fehlen { $amount }.
table-moment-big-win = Du gewinnst { $amount }!
table-rule-decks =
    { $decks ->
        [one] Ein Deck
       *[other] { $decks } Decks
    }
table-rule-hits-soft-17 = Dealer zieht bei Soft 17
table-rule-charlie = { $cards }-Karten-Charlie gewinnt
table-rule-wins = Gewinne zahlen 2 zu 1
table-rule-surrender =
    { $isEarly ->
        [true] Frühe Aufgabe
       *[false] Späte Aufgabe
    }
table-rule-no-peek =
    { $originalBetOnly ->
        [true] Kein Nachsehen: Teilrisiko
       *[false] Kein Nachsehen: Vollrisiko
    }
table-rule-double = Doppeln nur mit { $least } bis 11
table-rule-no-split = Kein Teilen
table-rule-no-double-after-split = Kein Doppeln nach Teilen
table-others-hand =
    { $outcome ->
        [blackjack] Blackjack
        [charlie] Charlie
        [win] { $points }, Sieg
        [lose] { $points }, Verlust
        [push] { $points }, Patt
        [bust] { $points }, zu viel
        [surrender] Gab auf
       *[other] { $points }
    }
    .tight =
        { $result ->
            [won] { $points }+
            [lost] { $points }-
           *[pushed] { $points }=
        }
