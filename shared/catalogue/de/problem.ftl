problem-noAmount = Gib einen Betrag ein, 25 zum Beispiel.
problem-betOfNothing = Ein Einsatz muss mindestens 1 betragen.
problem-negativeAmount = „{ $typed }“ ist negativ.
problem-notAnAmount = „{ $typed }“ ist kein Betrag. Gib Ziffern wie 25 oder 1000 ein.
problem-doubtfulMark =
    „{ $typed }“ ist mehrdeutig: { $mark ->
        [comma] Das Komma
       *[point] Der Punkt
    } kann Tausender oder Dezimalstellen abtrennen. Gib nur Ziffern wie 25 oder 1000 ein.
problem-amountTooLarge = „{ $typed }“ ist zu viel. Mehr als 999.999.999 geht nicht.
problem-fractionalBet = „{ $typed }“ hat Dezimalstellen. Setze einen ganzen Betrag.
problem-badBankroll = Guthaben: { $why }
problem-notACard = „{ $typed }“ ist keine Karte. Nimm A, 2 bis 10, T für die Zehn, J für den Buben, Q für die Dame oder K, nach Belieben mit Farbe: 8s ist die Pik Acht.
problem-tooManyOfCard =
    Zu oft „{ $typed }“: Dieser Schlitten enthält nur { $inShoe ->
        [one] eine
       *[other] { $inShoe }
    } davon.
problem-no-count =
    { $step ->
       *[1] Gib eine ganze Zahl wie 2 oder -3 ein.
        [0.5] Gib eine ganze oder halbe Zahl wie 2 oder 1,5 ein.
        [0.25] Gib eine Zahl auf ein Viertel genau ein, 0,75 zum Beispiel.
    }
problem-count-too-large = „{ $typed }“ ist zu groß. Der Count muss zwischen -{ $most } und { $most } liegen.
problem-not-a-count = „{ $typed }“ geht nicht. { problem-no-count }
problem-options-unused = Die Startoptionen wurden nicht verwendet.
problem-optionEmpty = --{ $option } braucht einen Wert.
problem-optionTooLong = --{ $option } ist länger als die erlaubten { $most } Zeichen.
problem-badSeats = --{ $option } muss eine ganze Zahl von { $least } bis { $most } sein, nicht „{ $typed }“.
problem-tooManySeats = --spots={ $spots } und --others={ $others } brauchen { $needed } Plätze, der Tisch hat aber nur { $seats } Plätze.
problem-notWithDeal = --deal geht nicht zusammen mit --{ $option }, weil eine Partie für alle gleich ist.
problem-unknownTable = Es gibt keinen Tisch namens „{ $typed }“. Die Tische sind: { $known }.
problem-unknownLanguage = Es gibt keine Sprache mit dem Kürzel „{ $typed }“. Die Kürzel sind: { $known }.
problem-noSuchTable = Diesen Tisch gibt es nicht mehr.
problem-tableChanged = Inzwischen wurde ein anderes Spiel geöffnet, deshalb wurde nichts geändert.
problem-noName = Gib dem Tisch einen Namen.
problem-nameTooLong = Ein Name darf höchstens { $most } Zeichen haben.
problem-nameTaken = Es gibt schon einen Tisch namens „{ $name }“.
problem-roundOpenAt = Spiel die Runde am Tisch { $name } zu Ende, bevor du ihn löschst.
problem-surrenderNeedsPeek = Für die späte Aufgabe muss der Dealer erst nachsehen, ob er Blackjack hat.
problem-originalBetNeedsNoPeek = Nur ein Dealer, der nicht nachsieht, kann sich mit dem Grundeinsatz begnügen.
problem-earlySurrenderNeedsNoPeek = Die frühe Aufgabe braucht einen Dealer, der nicht nachsieht.
problem-tooManyTables = Du kannst { $most } eigene Tische haben. Lösche einen, um Platz zu schaffen.
problem-builtInTable = Nur ein eigener Tisch lässt sich ändern oder löschen.
problem-casinoShut = Erreiche erst das Ziel im Casino { $name }.
problem-noCode = Gib einen Code ein, etwa ein Wort oder ein Datum.
problem-codeTooLong = Der Code einer Partie darf höchstens { $most } Zeichen haben.
problem-codeNotOneLine = Der Code einer Partie darf keinen Zeilenumbruch und keinen Tabulator enthalten.
problem-firstTryCounts = Der erste Versuch zählt, also spiel diese Partie zu Ende.
problem-noDealResult = Spiel erst eine Partie zu Ende.
problem-nothingToDecide = Gerade gibt es nichts zu entscheiden. Frag nach dem Geben noch einmal.
problem-noIndices = Dein System hat an diesem Tisch keine Indizes.
problem-coachStopped = Der Coach hat aufgehört, bevor er eine Antwort hatte. Dein Spiel ist unverändert, frag also noch einmal.
problem-labFileUnread = Die früheren Läufe des Labors ließen sich nicht lesen, deshalb fängt es von vorn an. Sie liegen als { $file } in deinem Datenordner.
problem-not-whole-dollars = Gib einen ganzen Betrag in Dollar ein, mindestens einen Dollar.
problem-labStopped = Der Simulator des Labors ist vorzeitig ausgefallen. Dein Spiel ist unverändert, starte ihn also noch einmal.
problem-recordStopped = Das Protokoll ließ sich nicht lesen, weil der Lesevorgang abgebrochen ist.
problem-recordIsNewer = Das Protokoll stammt aus einer neueren Version von Vegas Blackjack und bleibt unangetastet.
problem-recordDamaged = Dein Verlauf ist beschädigt. Versuch es noch einmal, dann wird jede lesbare Runde gerettet.
problem-recordImporting = Das Protokoll lässt sich erst ändern, wenn dein alter Verlauf übernommen ist.
problem-recordUnreadable = Dein Verlauf, history.sqlite, ließ sich nicht lesen, weil { common-disk-cause }.
problem-recordNotChanged = Das Protokoll bleibt, wie es ist, weil { common-disk-cause }.
problem-gameUnsaved = Das Protokoll lässt sich nicht ändern, solange sich das Spiel nicht sichern lässt.
problem-nothingCleared = Das Protokoll wurde seit dem Start des Spiels nicht gelöscht.
problem-noSuchRound = Runde { $round } steht nicht im Protokoll.
problem-zoomInFullScreen = Verlass das Vollbild, um die Größe zu ändern.
problem-largestSize = Größer passt es nicht auf diesen Bildschirm. Versuch es mit Großdruck.
problem-smallestSize = Kleiner geht es nicht.
problem-nothingToShare = Es gibt keinen Gewinn mit Blackjack oder Charlie zum Weitersagen.
problem-noBrowser = Dein Browser ließ sich nicht öffnen.
problem-fileNotSaved = { $file } ließ sich nicht sichern, weil { common-disk-cause }.
problem-notADate = „{ $typed }“ ist kein Datum. Gib Jahr, Monat und Tag an, 2026-12-29 zum Beispiel.
problem-dayToCome = Die Tagespartie vom { $day } ist noch nicht erschienen.
problem-notWithDaily = --daily geht nicht zusammen mit --{ $option }, weil die Hände eines Tages für alle gleich sind.
problem-notWithTournament = --tournament geht nicht zusammen mit --{ $option }, weil sein Code den ganzen Tisch festlegt.
problem-noHints = Beim ersten Versuch einer Tagespartie gibt es weder Tipps noch Tabelle noch Palette. Spiel sie noch einmal, um sie zu nutzen.
problem-noPlayerName = Gib jeder Person einen Namen.
problem-playerNameTooLong = „{ $name }“ ist zu lang. Ein Name darf hier höchstens { $most } Zeichen haben.
problem-namesAlike = „{ $name }“ ließe sich mit jemand anderem am Tisch verwechseln. Wähle einen Namen, der anders klingt.
