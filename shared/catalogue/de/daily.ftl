daily-name =
    { $isFirst ->
        [true] Tagespartie, { $day }
       *[false] Tagespartie noch einmal, { $day }
    }
daily-hand = Hand { $round } von { $rounds }
daily-score = Punkte { $score }
daily-next-hand =
    { $hand ->
        [1] Erste Hand.
        [2] Zweite Hand.
        [3] Dritte Hand.
        [4] Vierte Hand.
        [5] Fünfte Hand.
        [6] Sechste Hand.
        [7] Siebte Hand.
        [8] Achte Hand.
        [9] Neunte Hand.
        [10] Letzte Hand.
       *[other] Hand { $hand }.
    }
daily-points =
    { $answered ->
        [one] Eine Hand
       *[other] { $answered } Hände
    } beantwortet, davon { $right ->
        [one] eine
       *[other] { $right }
    } richtig.
daily-how-again = Um den Tisch noch einmal zu hören, drücke { KEY("count") } oder wische mit 2 Fingern nach rechts.
daily-glance-choose = Wähle den besten Zug. Punkte gibt es für die Wahl, nicht für die Karten.
daily-glance-next = Drücke { KEY("deal") } für die nächste Hand.
daily-table = Der Tisch des Tages
    .heading = Tisch am { $weekday }
daily-decks =
    { $decks ->
        [1] Ein Deck.
       *[other] { $decks } Decks.
    }
daily-gone = Im Deck fehlen { $cards }.
daily-gone-cards =
    { $value ->
        [1] die Asse
        [2] die Zweien
        [3] die Dreien
        [4] die Vieren
        [5] die Fünfen
        [6] die Sechsen
        [7] die Siebenen
        [8] die Achten
        [9] die Neunen
       *[10] { $count } der sechzehn Zehnen
    }
daily-twist-hitsSoft17 = Bei Soft 17 zieht der Dealer.
    .cause = Die übliche Tabelle sagt { $play }, aber bei Soft 17 zieht dieser Dealer.
daily-twist-noDoubleAfterSplit = Kein Doppeln nach dem Teilen.
    .cause = Die übliche Tabelle sagt { $play }, aber hier darfst du nach dem Teilen nicht doppeln.
daily-twist-noPeek = Kein Nachsehen: Ein Blackjack nimmt jeden Einsatz.
    .cause = Die übliche Tabelle sagt { $play }, aber dieser Dealer hat nicht nachgesehen und kann noch Blackjack haben.
daily-twist-surrender = Du darfst aufgeben.
    .cause = Die übliche Tabelle sagt { $play }, aber an diesem Tisch darfst du aufgeben.
daily-twist-earlySurrender = Frühe Aufgabe, kein Nachsehen.
    .cause = Die übliche Tabelle sagt { $play }, aber dieser Dealer kann noch Blackjack haben, und wer aufgibt, entgeht ihm.
daily-twist-fiveCards = Fünf Karten gewinnen immer.
    .cause = Die übliche Tabelle sagt { $play }, aber hier gewinnen fünf Karten immer.
daily-twist-sixCards = Sechs Karten gewinnen immer.
    .cause = Die übliche Tabelle sagt { $play }, aber hier gewinnen sechs Karten immer.
daily-twist-doubleWins = Jeder Gewinn zahlt zwei zu eins.
    .cause = Die übliche Tabelle sagt { $play }, aber hier zahlt jeder Gewinn 2 zu 1, und das belohnt einen höheren Einsatz.
daily-cause-gone = Die übliche Tabelle sagt { $play }, aber die fehlenden Karten ändern das: Vom Rest haben { $tens } den Wert zehn, üblich sind 31 %.
daily-cause-decks =
    { $decks ->
        [1] Die übliche Tabelle sagt { $play }, aber bei nur einem Deck ändern die Karten auf dem Tisch das.
       *[other] Die übliche Tabelle sagt { $play }, aber genau diese Karten und Regeln ändern das.
    }
daily-verdict =
    { $isRight ->
        [true] Richtig, { $points } Punkte.
       *[false]
            { $points ->
                [0] Du hättest { $play } sollen. Keine Punkte.
                [one] Du hättest { $play } sollen. Ein Punkt.
               *[other] Du hättest { $play } sollen. Du bekommst { $points } Punkte.
            }
    }
daily-averages = Im Schnitt gilt: { $outcomes }.
    .outcome =
        { $result ->
            [won] { $play } bringt { $amount }
            [lost] { $play } kostet { $amount }
           *[pushed] { $play } geht auf null aus
        }
daily-playing =
    { $action ->
       *[hit] Ziehen
        [stand] Halten
        [double] Doppeln
        [split] Teilen
        [surrender] Aufgeben
    }
daily-scorecard = Wertung
daily-result = Du hast { $score } von 100 Punkten.
daily-streak =
    { $kind ->
        [practice] Dieser Versuch war zur Übung. Dein erster bleibt gültig.
        [late] Der Versuch gilt als nachgeholt und zählt nicht zur Serie.
       *[counts]
            { $streak ->
                [one] Deine Serie: ein Tag.
               *[other] Deine Serie: { $streak } Tage.
            }
    }
daily-chart-would = Die übliche Tabelle für sechs Decks hätte { $score } Punkte geholt.
daily-last-hand = Letzte Hand: { $verdict }
daily-ending-review =
    { $style ->
        [keys] Drücke { KEY("surrender") }, um die Hände durchzugehen.
       *[gestures] Im Menü Coach findest du „Hände durchgehen“.
    }
daily-review = Die Hände des Tages
    .hand = Hand { $hand } mit { $cards }, gegen { $up }
    .chose = Du hast { $play }.
daily-day-unplayed =
    { $isToday ->
        [true] Noch nicht gespielt.
       *[false] Nicht gespielt. Du kannst den Tag nachholen.
    }
daily-day-waits =
    { $isLate ->
        [true] Verspätet begonnen
       *[false] Noch offen
    }, { $answered ->
        [one] eine Hand
       *[other] { $answered } Hände
    } beantwortet.
    .short = Offen
daily-day-old-waits = Noch offen: zwanzig Runden gegen den Coach.
daily-day-played =
    { $isLate ->
        [true] Nachgeholt, mit { $score } Punkten.
       *[false] Du hast { $score } Punkte geholt.
    }
    .short =
        { $isLate ->
            [true] { $score } spät
           *[false] { $score }
        }
daily-played-out =
    { $result ->
        [won] Die Hand hat gewonnen.
        [lost] Die Hand hat verloren.
       *[pushed] Die Hand ging auf null aus.
    }
daily-why-not =
    { $rival ->
        [double]
            { $best ->
                [hit] Wer { $matchUp } doppelt, setzt zweimal so viel und verzichtet auf jede weitere Karte.
               *[stand] Ohne Karte steht { $matchUp } besser da als mit doppeltem Einsatz auf das, was eine Karte daraus macht.
            }
        [split] Teilen kostet einen zweiten Einsatz, und zwei Hände, die je { common-a-card } als erste Karte haben, sind hier schlechter als deine eine.
       *[surrender] Weitergespielt verliert { $matchUp } weniger als den halben Einsatz, den das Aufgeben kostet.
    }
