counting-system =
    { $system ->
        [hi-lo] Hi-Lo
        [ko] KO
        [hi-opt-i] Hi-Opt I
        [hi-opt-ii] Hi-Opt II
        [omega-ii] Omega II
        [zen] Zen
        [halves] Halves
       *[own] Eigenbau
    }
counting-count-name =
    { $isTrue ->
        [true] True Count
       *[false] Running Count
    }
counting-count =
    { $isTrue ->
        [true] True Count { $count }
       *[false] Running Count { $count }
    }
counting-basis =
    { $basis ->
        [count] bei diesem Count
        [shoe] bei diesem Schlitten
       *[full] bei frischem Schlitten
    }
counting-long-hand = { $cards } Karten mit { $matchUp }
counting-chart-overruled =
    { $by ->
        [cards] Die Tabelle sagt { $usual }, aber genau diese Karten sagen { $play }.
        [count] Die Tabelle sagt { $usual }, aber der Count sagt { $play }.
       *[shoe] Die Tabelle sagt { $usual }, aber dieser Schlitten sagt { $play }.
    }
counting-index-rule = ab { $at } { $above }, darunter { $below }
counting-value =
    { $value ->
        [1] Ass
       *[other] { $value }
    }
    .in-sentence =
        { $value ->
            [1] Ass
           *[other] { $value }
        }
    .unseen =
        { $count ->
            [1]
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
                   *[10] eine Zehn
                }
           *[other]
                { $count } { $value ->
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
        }
counting-unseen = Noch ungesehen: { $cards }.
counting-tag = { $tag } für { $cards }
counting-leaving = Verlass einen Schlitten bei { $count } oder weniger.
counting-misfit =
    { $misfit ->
        [tags] Dein Plan wurde für andere Zählwerte gemacht, deshalb gelten seine Einsätze und Indizes nicht. Mach im Labor einen neuen.
        [decks] Dein Plan wurde für eine andere Zahl von Decks gemacht, deshalb gelten seine Einsätze und Indizes hier nicht. Mach im Labor einen neuen.
       *[rules] Dein Plan wurde für andere Regeln gemacht, deshalb stimmen sein Gewinn und sein Risiko hier nicht.
    }
counting-ramp-bet =
    { $hands ->
        [0] nichts
        [1] { $bet }
       *[other] { $hands } Hände zu je { $bet }
    }
counting-ramp-flat = { $bet } bei jedem Count
counting-ramp-start = { $bet } unter einem Count von { $count }
counting-ramp-step = { $bet } ab { $count }
counting-method = Methode
    .help = Woran der Coach, seine Warnungen, die Übungen und die Statistik dein Spiel messen.
    .name =
        { $method ->
            [chart] Die Tabelle
            [count] Ein Count
           *[perfect] Perfektes Spiel
        }
    .note =
        { $method ->
            [chart] Du wirst an der Tabelle gemessen, egal welche Karten schon weg sind.
            [count] Du wirst an den Indizes deines Systems gemessen, und wo es keinen gibt, an der Tabelle.
           *[perfect] Du wirst am besten Zug für genau die Karten gemessen, die noch übrig sind.
        }
    .meaning =
        { $method ->
            [chart] Die Basisstrategie, für einen vollen Schlitten. Ein Zug, der mit genau deinen Karten besser abschneidet, ist auch richtig.
            [count] Der Zug, den der Index bei deinem Count vorgibt. Wo es keinen Index gibt, gilt die Tabelle.
           *[perfect] Der beste Zug für diesen Schlitten, mit jeder Karte, die seit dem Mischen zu sehen war.
        }
    .what-is-right = Was richtig ist
counting-choose-system = System
    .help = Wie du zählst: was jede Karte beiträgt.
counting-systems = Systeme
counting-tags = Zählwerte
counting-system-note =
    { $isBalanced ->
        [true] { $system }: Zähle { $tags }. Beginne bei 0 und richte dich nach dem True Count.
       *[false] { $system }: Zähle { $tags }. Das System ist unausgeglichen: Beginne an diesem Tisch bei { $start } und richte dich nach dem Running Count.
    }
counting-working = Was jede Karte am Tisch { $table } wert ist, wird berechnet.
counting-removal = Was jede Karte am Tisch { $table } wert ist
    .card = Eine Karte weg
    .effect = Wirkung auf Vorteil
    .tag = Zählwert
    .row =
        Fehlt { $card ->
            [Ass] ein Ass
           *[other] eine { $card }
        }, { $falls ->
            [true] sinkt
           *[false] steigt
        } dein Vorteil um { NUMBER($percent, minimumFractionDigits: 3, maximumFractionDigits: 3) } %. Du zählst { $tag } dafür.
counting-correlation = Wie genau jedes System dem folgt
    .betting = Einsatzkorrelation
    .insurance = Versicherungskorrelation
    .row = { $system }: { NUMBER($betting, minimumFractionDigits: 2, maximumFractionDigits: 2) } Korrelation beim Einsatz, { NUMBER($insurance, minimumFractionDigits: 2, maximumFractionDigits: 2) } bei der Versicherung.
counting-own-tags = Eigenbau
    .help = Hier baust du ein System mit eigenen Zählwerten.
    .note = Was jede Karte zu deinem Count beiträgt, in ganzen oder halben Punkten. Die 10 steht auch für die Bildkarten.
    .field = Was diese Karte zum Count beiträgt, wenn du sie siehst.
counting-use-tags = Übernehmen
    .help = Macht diese Zählwerte zu deinem System.
counting-bad-tags =
    { $fault ->
        [size] Die Zählwerte müssen ganze oder halbe Zahlen zwischen -{ $most } und { $most } sein.
        [alike] Die Zählwerte dürfen nicht alle gleich sein, sonst sagt der Count nichts aus.
       *[tens] Eine Zehn darf nicht höher zählen als der Durchschnitt der Karten, damit ein hoher Count einen guten Schlitten bedeutet.
    }
