common-between-sentences = { " " }
common-ellipsis = { $label }…
common-and = { $first } und { $second }
common-then = { $first }, dann { $second }
common-money-units =
    { $currency ->
       *[USD]
            { $whole ->
                [one] ein Dollar
               *[other] { $whole } Dollar
            }
        [GBP]
            { $whole ->
                [one] ein Pfund
               *[other] { $whole } Pfund
            }
        [EUR]
            { $whole ->
                [one] ein Euro
               *[other] { $whole } Euro
            }
    }
common-money-change =
    { $currency ->
        [GBP]
            { $part ->
                [one] ein Penny
               *[other] { $part } Pence
            }
       *[other]
            { $part ->
                [one] ein Cent
               *[other] { $part } Cent
            }
    }
common-money-both = { $units } { $change }
common-money-before-noun =
    { $currency ->
       *[USD]
            { $whole ->
                [one] Ein-Dollar
               *[other] { $whole } Dollar
            }
        [GBP]
            { $whole ->
                [one] Ein-Pfund
               *[other] { $whole } Pfund
            }
        [EUR]
            { $whole ->
                [one] Ein-Euro
               *[other] { $whole } Euro
            }
    }
common-gain = +{ $amount }
common-plus = plus { $size }
common-minus = minus { $size }
common-under-one-percent = unter 1 %
common-over-99-percent = über 99 %
common-percent = { $percent } %
common-less-than = weniger als { $amount }
common-edge =
    { $side ->
        [player] { NUMBER($percent, minimumFractionDigits: 2, maximumFractionDigits: 2) } % für dich
        [house] { NUMBER($percent, minimumFractionDigits: 2, maximumFractionDigits: 2) } % fürs Haus
       *[neither] keiner, auf 0,01 % genau
    }
common-rank =
    { $rank ->
        [A] Ass
        [J] Bube
        [Q] Dame
        [K] König
       *[other] { $rank }
    }
common-card =
    { $suit ->
       *[s] Pik { $rank }
        [h] Herz { $rank }
        [d] Karo { $rank }
        [c] Kreuz { $rank }
    }
common-a-card =
    { $value ->
        [1] ein Ass
        [2] eine Zwei
        [3] eine Drei
        [4] eine Vier
        [5] eine Fünf
        [6] eine Sechs
        [7] eine Sieben
        [8] eine Acht
        [9] eine Neun
       *[other] eine Zehn
    }
common-total =
    { $soft ->
        [true] Soft { $points }
       *[false] { $points }
    }
common-total-after-cards =
    { $soft ->
        [true]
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
       *[false]
            macht { $points ->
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
common-cards-and-total = { $cards }, { $total }
common-match-up = { $total } gegen { common-a-card }
common-action-hit = Ziehen
    .advice = Ziehen
    .verb = ziehen
    .done = gezogen
common-action-stand = Halten
    .advice = Halten
    .verb = halten
    .done = gehalten
common-action-double = Doppeln
    .advice = Doppeln
    .verb = doppeln
    .done = gedoppelt
common-action-split = Teilen
    .advice = Teilen
    .verb = teilen
    .done = geteilt
common-action-surrender = Aufgeben
    .advice = Aufgeben
    .verb = aufgeben
    .done = aufgegeben
common-action-insure = Versichern
    .advice = Versichern
    .verb = versichern
    .done = versichert
common-action-decline = Ablehnen
    .advice = Nicht versichern
    .verb = nicht versichern
    .done = nicht versichert
common-saved = Gesichert als { $file }.
common-saved-in = Gesichert als { $file }, im Ordner { $folder }.
common-not-saved = Es wurde nichts gesichert.
common-game = Vegas Blackjack
common-yes = Ja
common-no = Nein
common-none = Ohne
common-cancel = Abbrechen
common-comma = { $first }, { $second }
common-sentence = { CAPITALISED($text) }.
common-capitalised = { CAPITALISED($text) }
common-switched =
    { $on ->
        [true] { $name } ein.
       *[false] { $name } aus.
    }
common-table-name =
    { $id ->
        [vegas] Vegas 1994
        [blindfold] Blindfold
        [deal] Partie
        [daily] Tagespartie
        [tournament] Turnier
        [tour-saloon] Sägemehl-Saloon
        [tour-gold] Katzengold
        [tour-sabot] Le Petit Sabot
        [tour-riverboat] Charlies Raddampfer
        [tour-flag] Weiße Fahne
        [tour-deck] Letztes Deck
        [strip] Strip
        [downtown] Downtown
        [atlantic-city] Atlantic City
        [european] Europäisch
        [six-to-five] Ein Deck, 6 zu 5
       *[other] { $name }
    }
common-untitled = Ohne Titel
common-player-name =
    { $who ->
       *[slim] Slim
        [dot] Dot
        [doc] Doc
        [ruby] Ruby
        [lou] Lou
        [mei] Mei
        [otis] Otis
        [vera] Vera
    }
common-odds =
    { $pays ->
        [1] 1 zu 1
        [1.2] 6 zu 5
       *[1.5] 3 zu 2
        [2] 2 zu 1
    }
common-disk-cause =
    { $cause ->
        [ENOSPC] die Festplatte voll ist
        [EDQUOT] die Festplatte voll ist
        [EROFS] der Ordner schreibgeschützt ist
        [EACCES] die Zugriffsrechte fehlen
        [EPERM] die Zugriffsrechte fehlen
        [EBUSY] ein anderes Programm die Datei benutzt
        [EISDIR] ein Ordner im Weg ist
        [ENOENT] der Ordner verschwunden ist
       *[other] die Festplatte einen Fehler meldet ({ $cause })
    }
common-card-face-down = eine verdeckte Karte
common-stars = { $won } von { $most } Sternen
common-failed = Das hat nicht geklappt. Dein Spiel ist unverändert.
common-save-dialog = Das Sichern-Fenster des Systems öffnet sich. Diese Stimme kann es nicht vorlesen. Escape bricht ab.
common-window-outdated = Das Fenster { $window } wurde geschlossen, weil sich das Spiel geändert hat.
common-colon = { $name }: { $value }
common-semicolon = { $first }; { $second }
