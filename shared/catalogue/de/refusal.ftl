refusal-funds =
    { $purpose ->
        [bet] Für diesen Einsatz brauchst du { $need } und hast { $have }.
        [double] Zum Doppeln brauchst du { $need } und hast { $have }.
       *[split] Zum Teilen brauchst du { $need } und hast { $have }.
    }
refusal-fundsForSpots = Für diesen Einsatz auf { $spots } Hände brauchst du { $need } und hast { $have }. Unter Plätze im Menü Tisch kannst du weniger Hände wählen.
refusal-noBetOnSpot = Hand { $spot } hat keinen Einsatz.
refusal-noSuchSpot = Du spielst nur eine Hand. Unter Plätze im Menü Tisch kannst du mehr wählen.
refusal-enoughChips = Gratis-Chips gibt es erst, wenn du weniger als { $below } hast.
refusal-doubleTotal =
    { $least ->
        [9] An diesem Tisch darfst du nur mit Hard 9 bis 11 doppeln.
       *[10] An diesem Tisch darfst du nur mit Hard 10 oder 11 doppeln.
    }
refusal-splitLimit =
    { $hands ->
        [1] An diesem Tisch wird nicht geteilt.
       *[other] An diesem Tisch wird in höchstens { $hands } Hände geteilt.
    }
refusal-firstTwoCards =
    { $play ->
        [double] Doppeln geht nur mit den ersten zwei Karten.
        [split] Teilen geht nur mit den ersten zwei Karten.
       *[other] Aufgeben geht nur mit den ersten zwei Karten.
    }
refusal-recordBacklog = Das Spiel pausiert, weil { $rounds } Runden noch in deinen Verlauf geschrieben werden müssen. Sobald das geht, läuft es weiter.
refusal-overLimit = Das Tischlimit ist { $limit }.
refusal-underMinimum = Der Mindesteinsatz an diesem Tisch ist { $limit }.
refusal-flatBet = Der Einsatz ist hier immer { $limit }, lass also einfach geben.
refusal-badBet = Ein Einsatz ist ein ganzer Betrag, mindestens { $least }.
refusal-dealing = Der Dealer ist beschäftigt.
refusal-roundInPlay = Spiel erst diese Hand zu Ende.
refusal-insuranceFirst = Erst die Versicherung: ja oder nein?
refusal-noHand = Du hast noch keine Karten. Erst setzen, dann geben lassen.
refusal-roundOver = Diese Runde ist vorbei.
refusal-tableClear = Der Tisch ist schon abgeräumt.
refusal-noBet = Im Einsatzfeld liegt nichts.
refusal-noLastBet = Es gibt keinen früheren Einsatz zum Wiederholen.
refusal-noInsurance = Gerade wird keine Versicherung angeboten.
refusal-noSurrender = An diesem Tisch kannst du nicht aufgeben.
refusal-noSurrenderToAce = An diesem Tisch kannst du gegen ein Ass nicht aufgeben.
refusal-noFreeChips = Hier gibt es keine Gratis-Chips.
refusal-fixedShoe = Dieser Tisch spielt jeden Schlitten zu Ende. An einem eigenen Tisch aus den Hausregeln kannst du einen verlassen.
refusal-fixedSeats = Hier verteilt das Haus die Plätze.
refusal-visitOver = Dieser Besuch ist vorbei. Weiter geht es mit „Nächster Besuch“ im Menü Arena.
refusal-dealOver = Diese Partie ist vorbei. Im Menü Arena findest du „Ergebnis kopieren“, und das Menü Tisch führt zurück zu den Tischen.
refusal-notAPair = Nur ein Paar lässt sich teilen.
refusal-unlikeTens = An diesem Tisch werden nur Karten gleichen Rangs geteilt.
refusal-noResplitAces = An diesem Tisch werden Asse nur einmal geteilt.
refusal-splitAces = Geteilte Asse bekommen je eine Karte.
refusal-noDoubleAfterSplit = An diesem Tisch wird nach dem Teilen nicht gedoppelt.
refusal-noSurrenderAfterSplit = Nach dem Teilen kannst du nicht aufgeben.
refusal-dailyOver = Das war die letzte Hand. Im Menü Arena findest du den Kalender, und das Menü Tisch führt zurück zu den Tischen.
refusal-tournamentOver = Dieses Turnier ist vorbei. Im Menü Arena startest du ein neues, und das Menü Tisch führt zurück zu den Tischen.
