rules-my-table = Mein Tisch
rules-table = Tisch
    .help = Beginne einen neuen Tisch mit den Regeln eines eingebauten oder vorgefertigten, oder wähle einen eigenen zum Ändern.
rules-new-like = Neu, wie { $table }
rules-with-edge = { $table }, Vorteil { NUMBER($percent, minimumFractionDigits: 2, maximumFractionDigits: 2) } %
rules-start = Startgeld
    .help = Das Guthaben in Dollar, mit dem ein neues Spiel an diesem Tisch beginnt.
    .too-small = Das reicht nicht für den Mindesteinsatz.
    .at-new-game = Das neue Guthaben gibt es mit „Neues Spiel“ im Menü Ablage.
rules-name = Name
    .help = Wie der Tisch im Menü Tisch heißt.
rules-edge = Vorteil: { $edge }.
    .help = Was eine Runde bei frischem Schlitten und bestem Spiel im Schnitt gewinnt, als Anteil des Einsatzes.
rules-edge-unknown = Vorteil: unbekannt.
rules-delete = Löschen
    .help = Entfernt diesen Tisch und sein Guthaben.
    .title = Tisch löschen
    .question = { $table } samt Guthaben löschen?
    .unsaved = Dieser Tisch ist noch nicht gesichert.
rules-deleted = { $table } gelöscht.
rules-save = Sichern
    .help = Behält diesen Tisch im Menü Tisch.
rules-save-and-play = Sichern, spielen
    .help = Behält diesen Tisch und bringt dich hin.
rules-saved = { $table } gesichert.
rules-old-rules-first = Diese Runde wird nach den alten Regeln zu Ende gespielt.
rules-in-table-menu = Er steht im Menü Tisch.
rules-note-no-splitting = Ohne Teilen bewirken die anderen Regeln dazu nichts.
rules-note-resplit = Asse lassen sich nur bei 3 oder 4 Händen erneut teilen.
rules-note-blackjack-pays-less = Ein Blackjack zahlt weniger als andere Gewinne.
rules-group-dealer = Schlitten und Dealer
rules-group-splitting = Teilen
rules-group-money = Geld
rules-group-choices = Deine Züge
rules-decks = Decks
    .help = Wie viele Decks zusammen gemischt werden.
rules-shuffle-at = Mischen bei
    .help = Der Schlitten wird gemischt, sobald { $cut } seiner { $size } Karten gegeben sind.
rules-dealerHitsSoft17 = Dealer zieht bei Soft 17
    .help = Der Dealer zieht bei einer 17, in der ein Ass 11 zählt.
rules-dealerPeeks = Dealer sieht nach
    .help = Zeigt der Dealer ein Ass oder eine Zehn, beendet sein Blackjack die Runde, bevor du doppeln oder teilen kannst.
rules-dealerPlaysAfterBust = Dealer spielt nach Überkauf
    .help = Das ändert kein Ergebnis, aber du siehst mehr Karten.
rules-maxSplitHands = Teilen
    .help = Wie viele Hände aus einem Paar werden können.
    .option =
        { $hands ->
            [1] Nie
           *[other] Bis { $hands } Hände
        }
rules-doubleAfterSplit = Doppeln nach Teilen
    .help = Eine Hand, die durch Teilen entstand, darf gedoppelt werden.
rules-splitUnlikeTens = Alle Zehner teilen
    .help = Zwei beliebige Karten, die 10 zählen, sind ein Paar, etwa König und Zehn.
rules-resplitAces = Asse erneut teilen
    .help = Ein geteiltes Ass, das wieder ein Ass bekommt, darf noch einmal geteilt werden.
rules-hitSplitAces = Zu geteilten Assen ziehen
    .help = Ohne diese Regel bekommen geteilte Asse je eine Karte.
rules-blackjackPays = Blackjack
    .help = Was ein Blackjack zahlt.
rules-winPays = Sonst
    .help = Was jeder andere Gewinn zahlt.
rules-charlie = Charlie
    .help = So viele Karten, die nicht über 21 kommen, gewinnen, egal was der Dealer hat.
    .option =
        { $cards ->
            [0] Keiner
           *[other] { $cards } Karten
        }
rules-least = Minimum
    .help = Der kleinste Grundeinsatz auf eine Hand.
rules-most = Maximum
    .help = Der größte Grundeinsatz auf eine Hand. Doppeln und Teilen dürfen darüber hinausgehen.
rules-doubleOn = Doppeln mit
    .help = Welche ersten zwei Karten gedoppelt werden dürfen.
    .option =
        { $least ->
            [9] Hard 9 bis 11
            [10] Hard 10 oder 11
           *[other] Jeder Starthand
        }
rules-insurance = Versicherung
    .help = Zeigt der Dealer ein Ass, kannst du auf seinen Blackjack wetten.
rules-lateSurrender = Späte Aufgabe
    .help = Nach dem Nachsehen kannst du deine ersten zwei Karten für den halben Einsatz aufgeben.
rules-earlySurrender = Frühe Aufgabe
    .help = Ohne Nachsehen kannst du deine ersten zwei Karten für den halben Einsatz aufgeben, selbst wenn der Dealer Blackjack hat.
    .option =
        { $to ->
            [noCard] Nie
            [notAce] Nicht bei Ass
           *[any] Immer
        }
rules-originalBetOnly = Nur Grundeinsatz verlieren
    .help = Ohne Nachsehen nimmt ein Blackjack des Dealers deinen Grundeinsatz. Was du zum Doppeln und Teilen gesetzt hast, bekommst du zurück.
rules-row-shuffle = Mischen
    .value = Nach { $cut } der { $size } Karten, zwischen den Runden
rules-row-blackjack = Blackjack zahlt
rules-row-wins = Andere Gewinne zahlen
rules-row-double = Doppeln
    .value =
        { $least ->
            [9] Mit Hard 9 bis 11
            [10] Mit Hard 10 oder 11
           *[other] Mit zwei beliebigen Karten
        }
rules-row-split =
    { $hands ->
        [1] Nein
       *[other] Bis zu { $hands } Hände
    }
rules-row-early-surrender =
    { $to ->
        [noCard] Nein
        [notAce] Nicht gegen ein Ass
       *[any] Ja
    }
rules-row-dealers-blackjack = Blackjack des Dealers nimmt
    .value =
        { $originalBetOnly ->
            [true] Nur den Grundeinsatz
           *[false] Jeden Einsatz
        }
rules-row-charlie =
    { $cards ->
        [0] Nein
       *[other] { $cards } Karten
    }
