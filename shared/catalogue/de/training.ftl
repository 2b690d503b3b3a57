training-notes = Hinweise
training-practice-note = In einem Probespiel kommt keine Antwort in dein Protokoll.
training-right = Richtig.
training-wrong = Falsch.
training-score = { $right } von { $answered } richtig.
training-ramp-after =
    { $leaves ->
        [true] Coach: Bei { $count } verlässt dein Plan diesen Schlitten.
       *[false] Coach: Bei { $count } verlangt deine Staffel { $wanted }, nicht { $bet }.
    }
training-ramp-before =
    { $leaves ->
        [true] Moment: Bei { $count } verlässt dein Plan diesen Schlitten. „Schlitten verlassen“ steht im Menü Coach unter Kartenzählen. Um zu bleiben, wähle noch einmal Geben.
       *[false] Moment: Bei { $count } verlangt deine Staffel { $wanted }, nicht { $bet }. Bleibst du dabei, wähle noch einmal Geben.
    }
training-more-hands =
    Coach: Bei diesem Count spielt dein Plan { $hands ->
        [one] eine Hand
       *[other] { $hands } Hände
    }.
training-count-check = Count-Abfrage
    .question = Bevor ich gebe: Wie steht der Running Count?
    .right = Richtig, { $count } stimmt.
    .go-on = Jetzt setzen und geben lassen.
training-running-count = Count
    .help = Gib hier den Running Count ein.
training-check-count = Prüfen
    .help = Sagt dir, ob dein Count stimmt.
training-count-is =
    { $isRight ->
        [true] Richtig: { $count } ist der Count.
       *[false] Falsch: Nicht { $answer }, sondern { $count } ist der Count.
    }
training-introduction = Beginne bei null. Zähle { $tags }.
training-length = Karten
    .help = Wie viele Karten der nächste Durchgang hat. Bei einem ganzen Deck bleiben zwei zurück, und im eigenen Tempo wird die Zeit gestoppt.
    .option =
        { $cards ->
            [52] Ganzes Deck
           *[other] { $cards }
        }
training-pairs = Paarweise
    .help = Deckt zwei Karten auf einmal auf, damit du lernst, eine hohe gegen eine niedrige aufzuheben.
training-deck-time = Du hast für das Deck { $seconds } Sekunden gebraucht.
    .best =
        { $isNew ->
            [true] Das ist deine Bestzeit in dieser Sitzung.
           *[false] Deine Bestzeit in dieser Sitzung: { $best } Sekunden.
        }
training-pace = Tempo
    .help = Wie lange jede Karte liegen bleibt. Im eigenen Tempo gibt Enter die nächste.
    .option =
        { $seconds ->
            [0] Eigenes
            [one] Eine Sekunde
           *[other] { $seconds } Sekunden
        }
training-start = Start
    .help = Gibt neue Karten. Gezählt wird ab null.
training-go-on = Weiter
    .help = Gibt die restlichen Karten.
training-next-card = Nächste
    .help = Gibt noch eine Karte.
training-pause = Pause
    .help = Hält das Geben an, bis du weitermachst.
training-paused = Angehalten.
training-paused-by-itself = Die Zählübung ist angehalten.
training-card-of = Karte { $card } von { $cards }
training-cards = { $cards } Karten
training-what-is-the-count = Wie steht der Count?
training-how-to-answer =
    { $style ->
        [keys] { "" }
       *[gestures] Wische zum Einstellen nach oben oder unten und tippe dann zweimal.
    }
training-drill-count = Count
    .help = Gib hier den Count ein, wenn du danach gefragt wirst.
training-working = Der Count nach jeder Karte: { $steps }.
    .step = nach { $card } ist er { $count }
training-task =
    { $method ->
        [chart] Wähle den besten Zug am Tisch { $table } bei frischem Schlitten.
        [count] Wähle den Zug, den dein Count am Tisch { $table } verlangt.
       *[perfect] Wähle am Tisch { $table } den besten Zug für die übrigen Karten, oder sonst den bei frischem Schlitten.
    }
training-index-task = Wähle den Zug, den { $system } am Tisch { $table } verlangt.
training-answer-with =
    { $style ->
        [gestures] Antworte mit den Gesten des Tisches. Lass einen Finger liegen, um die Frage noch einmal zu hören.
       *[keys]
            { $hasGestures ->
                [true] Antworte mit den Tasten oder Gesten des Tisches. { KEY("status") } wiederholt die Frage.
               *[false] Antworte mit den Tasten des Tisches. { KEY("status") } wiederholt die Frage.
            }
    }
training-common-case = Diese Hand spielen viele falsch.
training-habit = Das ist eine der Gewohnheiten, die dich am meisten kosten.
training-top-index = Das ist einer der Indizes, die am meisten bringen.
training-own-mistake =
    Diese Hand hast du am Tisch { $count ->
        [1] einmal
       *[other] { $count } Mal
    } falsch gespielt. Das hat { $cost } gekostet.
training-drill-table = Übungstisch
training-question =
    { $afterSplit ->
        [true] Nach dem Teilen hast du { $cards }. Dealer hat { $up } offen.
       *[false] Du hast { $cards }. Dealer hat { $up } offen.
    }
training-insurance = Versichern?
training-no-doubling = Kein Doppeln.
training-caption =
    { $afterSplit ->
        [true] Nach Teilen: { $total }
       *[false] Du: { $total }
    }
training-choices = { CAPITALISED($choices) }?
    .choice =
        { $action ->
            [hit] ziehen
            [stand] halten
            [double] doppeln
            [split] teilen
            [surrender] aufgeben
            [insure] versichern
           *[decline] ablehnen
        }
training-not-allowed = Nicht mit dieser Hand.
training-answer-help = Gibt diese Antwort. { $key } tut das auch.
training-how-to-close =
    { $canSplit ->
        [true] Zum Schließen des Fensters wische nach rechts und dann mit 2 Fingern nach unten.
       *[false] Zum Schließen des Fensters wische mit 2 Fingern nach unten.
    }
training-last-answer = Letzte Antwort:
training-correction = Bei { $hand } gilt: { $play }.
training-given-up = Dein Zug verschenkt { $cost } bei { $bet } Einsatz.
training-learnt =
    { $all ->
        [one]
            { $learnt ->
                [0] Eine Hand ist zu lernen.
               *[other] Die eine Hand, die du falsch hattest, hast du gelernt.
            }
       *[other]
            Du hast { $learnt ->
                [0] noch keine
                [one] eine
               *[other] { $learnt }
            } der { $all } Hände gelernt, die du falsch hattest.
    }
training-answer-field-help = Gib hier deine Antwort ein.
training-check = Prüfen
    .help = Sagt dir, ob du recht hast, und stellt die nächste Frage.
training-true-count-quiz = True-Count-Übung
    .introduction =
        { $rounding ->
            [nearest] Teile den Running Count durch die übrigen Decks und runde zur nächsten Zahl: 3,5 ergibt vier, und minus 3,5 ergibt minus drei.
            [truncate] Teile den Running Count durch die übrigen Decks und lass die Nachkommastellen weg: 3,5 ergibt drei, und minus 3,5 ergibt minus drei.
           *[down] Teile den Running Count durch die übrigen Decks und runde ab: 3,5 ergibt drei, und minus 3,5 ergibt minus vier.
        }
    .question =
        { $decks ->
            [one] Running Count { $running }, noch ein Deck. True Count?
           *[other] Running Count { $running }, noch { $decks } Decks. True Count?
        }
    .working =
        { $isRounded ->
            [true] { CAPITALISED($running) } durch { $decks } ist { $exact }, was gerundet { $answer } ergibt.
           *[false] { CAPITALISED($running) } durch { $decks } ist { $exact } im True Count.
        }
training-bet-quiz = Einsatzübung
    .introduction =
        { $asksHands ->
            [true] Nenne, wie viele Hände dein Plan spielt, oder 0, wo er aussetzt oder geht.
           *[false] Nenne den Einsatz deines Plans je Hand, oder 0, wo er aussetzt oder geht.
        }
    .label = Deine Antwort
    .question =
        { $decks ->
            [one] Running Count { $running }, noch ein Deck.
           *[other] Running Count { $running }, noch { $decks } Decks.
        }
    .asks =
        { $asksHands ->
            [true] Wie viele Hände?
           *[false] Dein Einsatz?
        }
    .working =
        { $does ->
            [leaves] Bei { $count } verlässt dein Plan den Schlitten.
            [sits] Bei { $count } setzt dein Plan aus.
           *[bets] Bei { $count } verlangt dein Plan { $bet }.
        }
training-decks-left-quiz = Restdeck-Übung
    .introduction =
        Der Schlitten hatte { $decks ->
            [one] ein Deck
           *[other] { $decks } Decks
        }. { $within } Mit den Augen richte dich nach der Kartenablage. Nach Gehör rechne mit 19 Händen je Deck, die des Dealers eingeschlossen.
    .within =
        { $quarters ->
            [1] Schätze auf ein Vierteldeck genau, wie viele übrig sind.
            [2] Schätze auf ein halbes Deck genau, wie viele übrig sind.
           *[other] Schätze auf ein Deck genau, wie viele übrig sind.
        }
    .question =
        { $rounds ->
            [one] Eine Runde
           *[other] { $rounds } Runden
        } gespielt, mit { $players ->
            [one] einem Spieler
           *[other] { $players } Spielern
        } und dem Dealer. Wie viele Decks sind übrig?
    .working =
        { $dealt ->
            [one] Eine Karte war
           *[other] { $dealt } Karten waren
        } weg. Übrig: { $left } von { $decks ->
            [one] einem Deck
           *[other] { $decks } Decks
        }.
    .tray =
        { $decks ->
            [1] Abgelegt, von einem Deck
           *[other] Abgelegt, von { $decks } Decks
        }
training-count-checks = Count abfragen
    .help = Ab und zu fragt der Dealer vor dem Geben nach dem Running Count.
    .option =
        { $often ->
            [never] Nie
            [seldom] Selten
           *[often] Oft
        }
training-judge-bets = Einsätze prüfen
    .help = Der Coach sagt dir, wenn ein Einsatz nicht der ist, den deine Staffel verlangt.
training-as-in-casino = Wie im Casino
    .help = Bis zum Ende der Runde werden keine Punkte gezeigt oder gesagt. Statt der Zahl der übrigen Karten gibt es eine Kartenablage.
training-no-ramp = Du zählst mit { $system }. Damit deine Einsätze geprüft werden, mach erst im Labor eine Staffel.
training-ramp = Du zählst mit { $system }. Deine Staffel: { $ramp }.
training-counting-drill = Zählübung
    .help = Gibt Karten in deinem Tempo und fragt nach dem Count.
    .asks = Den Running Count einer Reihe von Karten.
training-decks-left = Restdecks
    .help = Lässt dich schätzen, wie viele Decks übrig sind.
    .asks = Wie viele Decks übrig sind: mit den Augen nach der Kartenablage oder mit den Ohren nach den gespielten Runden.
training-true-count = True Count
    .help = Lässt dich den Running Count in den True Count umrechnen.
    .asks = Den Running Count, geteilt durch die übrigen Decks. KO braucht weder diese Übung noch die vorige.
training-index-drill = Indexübung
    .help = Fragt die Indizes ab, die an diesem Tisch am meisten bringen.
    .asks = Die Top-Indizes, jeden knapp über oder knapp unter seinem Count. Antworte mit den Tasten des Tisches.
training-drill = Übung
    .asks = Was sie abfragt
training-skill =
    { $skill ->
        [tableCount] Count am Tisch
        [bets] Einsätze nach Staffel
        [cards] Zählübung
        [trueCount] True Count
        [decksLeft] Restdecks
       *[indices] Indizes
    }
training-progress = Fortschritt
    .skill = Richtige Antworten
    .latest = Letzter Tag
    .before = Davor
    .days = Tag für Tag
    .score = { $percent } % von { $asked }
    .untried = Noch nicht
    .row =
        { $isTried ->
            [true] { $skill }: { $score } richtig an deinem letzten Tag.
           *[false] { $skill }: noch nicht versucht.
        }
    .earlier =
        { $days ->
            [one] { $score } am Tag davor.
           *[other] { $score } an den { $days } Tagen davor.
        }
