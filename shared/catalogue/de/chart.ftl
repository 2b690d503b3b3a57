chart-caption =
    { $cards ->
        [0]
            { $kind ->
                [hard] Hard Hands
                [soft] Soft Hands
               *[pair] Paare
            }
       *[other] { $cards } Karten
    }
chart-for-two-cards = , 2 Karten
chart-dealer = Dealer
chart-ace-letter = A
chart-row-label =
    { $holdsLower ->
        [true]
            { $kind ->
                [pair] bis { $card },{ $card }
                [soft]
                    { $isLong ->
                        [true] bis A+{ $rest }
                       *[false] bis A,{ $rest }
                    }
               *[hard] bis { $value }
            }
       *[false]
            { $kind ->
                [pair] { $card },{ $card }
                [soft]
                    { $isLong ->
                        [true] A+{ $rest }
                       *[false] A,{ $rest }
                    }
               *[hard] { $value }
            }
    }
chart-row =
    { $kind ->
        [pair]
            zwei { $value ->
                [1] Asse
                [2] Zweien
                [3] Dreien
                [4] Vieren
                [5] Fünfen
                [6] Sechsen
                [7] Siebenen
                [8] Achten
                [9] Neunen
               *[10] Zehnen
            }
        [soft] Soft { $value }
       *[hard] Hard { $value }
    }
chart-long-row =
    { $isSoft ->
        [true]
            { $holdsLower ->
                [true] { $cards } Karten mit Soft { $value } oder weniger
               *[false] { $cards } Karten mit Soft { $value }
            }
       *[false]
            { $holdsLower ->
                [true] { $cards } Karten mit Hard { $value } oder weniger
               *[false] { $cards } Karten mit Hard { $value }
            }
    }
chart-place = { $row } gegen { $up }
chart-letter =
    { $play ->
        [hit] H
        [stand] S
        [double] D
        [split] P
       *[surrender] R
    }
chart-second-letter =
    { $play ->
        [hit] h
        [stand] s
        [double] d
        [split] p
       *[surrender] r
    }
chart-or-else = { $play }, sonst { $second }
chart-value =
    { $isGain ->
        [true] { $play } +{ NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) } %
       *[false] { $play } { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) } %
    }
    .said =
        { $isGain ->
            [true] { $play } plus { $percent } %
           *[false] { $play } minus { $percent } %
        }
chart-has-index =
    { $isTop ->
        [true] Top-Index: ab { $at } { $play }
       *[false] Index: ab { $at } { $play }
    }
chart-your-hand = deine Hand
chart-with-mistakes = mit Fehlern
chart-key = H ziehen, S halten, D doppeln, P teilen, R aufgeben. Geht das nicht, gilt der kleine Buchstabe.
chart-long-hands = Hier gewinnt ein Charlie, deshalb haben Hände ab 3 Karten eigene Tabellen, nach den Paaren.
chart-barred = Du kannst jetzt nicht { $play }. Die zweite Wahl der Tabelle: { $next }.
chart-row-is-average = Eine Zeile ist der Durchschnitt vieler Hände.
chart-about = Die besten Züge am Tisch { $table } bei frischem Schlitten.
    .help = Links steht deine Hand, oben die Karte des Dealers. Klicke auf ein Feld, um zu sehen, welchen Anteil des Einsatzes jeder Zug bringt.
chart-how-to-move =
    { $style ->
        [keys] Die Pfeiltasten führen von Feld zu Feld.
       *[gestures] Wische in jede Richtung von Feld zu Feld.
    }
chart-working = Die Tabelle wird berechnet.
chart-ask-again = Neu fragen
chart-detail = { CAPITALISED($place) }:
chart-save = Seite sichern
    .help = Sichert die Tabelle als Seite, die jeder Browser drucken kann.
chart-shade = Fehler schattieren
    .help = Je dunkler ein Feld, desto mehr haben dich deine Fehler dort an diesem Tisch gekostet.
chart-no-mistakes = An diesem Tisch steht kein Fehler im Protokoll.
chart-mistakes-here =
    { $count ->
        [0] Hier keine Fehler.
        [one] Ein Fehler hier hat dich { $cost } gekostet.
       *[other] { $count } Fehler hier haben dich { $cost } gekostet.
    }
chart-costliest = Deine teuersten Fehler: { $place }.
chart-indices = Indizes
    .help = Zeigt, bei welchem Count ein Kartenzähler von der Tabelle abweicht.
chart-working-on-indices = Die Indizes werden berechnet.
chart-index-key = Ab der Zahl gilt der zweite Buchstabe statt des ersten. Die umrahmten bringen am meisten.
chart-index =
    { $isFallback ->
        [true] wenn kein besserer Zug geht, { $rule }
       *[false] { $rule }
    }
chart-no-index = Kein Index: Der Count ändert diesen Zug nicht.
chart-top-index = Ein Top-Index.
chart-system =
    { $isBalanced ->
        [true] { $system }, nach True Count.
       *[false] { $system }, nach Running Count.
    }
chart-insure-at = Ab { $count } versichern.
chart-page-title = Strategie für { $table }
chart-page-dealer =
    { $dealerHitsSoft17 ->
        [true] Der Dealer zieht bis 16 und bei Soft 17, sonst hält er.
       *[false] Der Dealer zieht bis 16 und hält bei jeder 17.
    }
chart-page-tags = Zähle { $tags }.
chart-page-index =
    { $isFallback ->
        [true] ({ $below } { $at } { $above })
       *[false] { $below } { $at } { $above }
    }
chart-page-index-key = H 2 S heißt: unter einem Count von 2 ziehen, ab 2 halten. Was in Klammern steht, gilt, wenn kein besserer Zug geht. Die wertvollsten sind unterstrichen.
chart-page-top = Lerne diese zuerst
    .item = { CAPITALISED($place) }: { $index }.
chart-row-sentence =
    { $isAlways ->
        [true] { CAPITALISED($row) }: immer { $usual }.
       *[false] { CAPITALISED($row) }: { $parts }, sonst { $usual }.
    }
chart-row-part = gegen { $cards } { $play }
chart-row-run = { $first } bis { $last }
chart-row-up =
    { $value ->
        [1] Ass
       *[other] { $value }
    }
chart-row-double-or-stand = doppeln oder notfalls halten
chart-row-none = Für { $total } hat die Tabelle keine Zeile.
