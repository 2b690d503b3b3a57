lab-title = Das Labor
lab-page = Seite
    .help = Richte ein Spiel ein und drücke Start. Die anderen Seiten zeigen, was dabei herauskam.
lab-page-setUp = Aufbau
lab-page-results = Ergebnis
lab-page-byCount = Nach Count
lab-page-bankroll = Kapital
lab-page-bestRamp = Beste Staffel
lab-page-compare = Vergleich
lab-page-plan = Plan
lab-page-indices = Indizes
lab-page-trip = Reise
lab-page-ownRate = Dein Ertrag
lab-stop = Stopp
    .help = Beendet den Lauf vorzeitig und behält die bisherigen Zahlen.
    .dimmed = Es läuft nichts.
lab-run = Start
    .help = Spielt den Aufbau mit frischen Schlitten durch. Um derweil zu spielen, klicke auf den Tisch oder wähle „Nächstes Fenster“.
lab-running = Der Lauf spielt { $rounds }.
    .until-sure = Der Lauf geht, bis die Antwort sicher ist.
lab-was-stopped = Der Lauf im Labor wurde gestoppt.
lab-stopped-at-once = Gestoppt, bevor es Zahlen gab.
lab-stopped-after = Gestoppt. Gespielt: { $rounds }.
lab-done = Fertig.
lab-finished-elsewhere = Das Labor hat seinen Lauf beendet.
lab-rounds =
    { $unit ->
        [billion]
            { $count ->
                [1] eine Milliarde Runden
               *[other] { $count } Milliarden Runden
            }
        [million]
            { $count ->
                [1] eine Million Runden
               *[other] { $count } Millionen Runden
            }
       *[single] { $count } Runden
    }
lab-hours =
    { $hours ->
        [one] eine Stunde
       *[other] { $hours } Stunden
    }
lab-chance-least = unter 0,1 %
lab-chance-most = über 99,9 %
lab-give-or-take = Plus minus
lab-with-error = { $value } ± { $error }
    .said = { $value }, plus minus { $error }
lab-counts-any = jeder Count
lab-counts-or-less = bis { $count }
lab-counts-or-more = ab { $count }
lab-counts-between = { $from } bis { $to }
lab-game = Spiel
lab-table = Tisch
    .help = Die Regeln, nach denen gespielt wird. Für andere erstelle einen Tisch unter Hausregeln.
lab-system = System
    .help = Wie die Karten gezählt werden. Jedes System behält seine eigenen Einsätze. Eigenbau sind deine Zählwerte aus „Methode und System“.
lab-play = Spielweise
    .help = Nach Tabelle ändert der Count nur den Einsatz. Mit Indizes ändert er auch manche Züge.
    .chart = Nach Tabelle
    .indices = Mit Indizes
    .some =
        { $size ->
            [one] Mit einem Index
           *[other] Mit { $size } Indizes
        }
lab-others = Mitspieler
    .help = Sie spielen nach Tabelle und verbrauchen Karten. Einen echten Tisch bremsen sie auch, rechne also mit weniger Runden pro Stunde.
lab-pace = Runden je Stunde
    .help = Ein voller Tisch schafft etwa 60, ein Dealer mit nur einem Spieler etwa 200 Runden.
lab-bankroll = Kapital
    .help = Alles Geld, das du zum Spielen zurücklegen würdest und dessen Verlust du verschmerzen könntest.
lab-length = Länge
    .help = Mit „Bis sicher“ endet ein Lauf von selbst, sobald der Fehler ein halbes Prozent des Gewinns beträgt. Hundertmal so viele Runden ergeben ein Zehntel des Fehlers.
    .until-sure = Bis sicher
lab-game-decks =
    { $decks ->
        [one] Ein Deck, zu { $percent } % ausgespielt.
       *[other] { $decks } Decks, zu { $percent } % ausgespielt.
    }
lab-game-rules =
    { $hits ->
        [true] Blackjack zahlt { $odds }, und bei Soft 17 zieht der Dealer.
       *[false] Blackjack zahlt { $odds }, und bei Soft 17 hält der Dealer.
    }
lab-game-limits =
    { $hasMost ->
        [true] Einsätze von { $least } bis { $most }.
       *[false] Einsätze ab { $least }.
    }
lab-game-start = Bei { $count } beginnt der Running Count.
lab-outside-limits =
    Diese Einsätze liegen außerhalb der Limits: Der Tisch { $table } nimmt { $side ->
        [under] keinen unter { $least }
        [over] keinen über { $most }
       *[both] keinen unter { $least } oder über { $most }
    } an.
lab-bets = Einsätze
    .by =
        { $isTrue ->
            [true] Einsätze nach True Count
           *[false] Einsätze nach Running Count
        }
    .from = Ab Count
    .amount = Einsatz in $
    .own = Das ist deine Staffel am Tisch.
lab-lowest = Basis
    .field = Kleinster Einsatz
    .help = Was du unterhalb der ersten Stufe setzt.
    .counts = darunter
lab-step = Stufe { $step }
lab-step-count = Stufe { $step }, Count
    .help = Diese Stufe gilt von diesem Count, abgerundet, bis zur nächsten.
lab-step-bet = Stufe { $step }, Einsatz
    .help = Was du ab diesem Count setzt.
lab-add-step = Neue Stufe
    .help = Fügt einen Einsatz für einen höheren Count hinzu.
    .dimmed = Eine Staffel kann höchstens { $most } Einsätze haben.
    .done = Stufe { $step } hinzugefügt: Ab { $count } im Count setzt du { $bet }.
lab-remove-step = Stufe löschen
    .help = Entfernt die letzte Stufe.
    .dimmed = Nur der kleinste Einsatz ist übrig.
    .done = Stufe { $step } gelöscht.
lab-usual-bets = Standard
    .help = Trägt eine Staffel ein, wie Bücher sie für diesen Tisch und dieses System nennen.
    .done = Die üblichen Einsätze: { $ramp }.
lab-use = Übernehmen
    .help = Macht diesen Plan zu deinem, wenn du am Tisch spielst. Coach, Tabelle, Übungen und Statistik richten sich dann danach.
    .done = Am Tisch zählst du jetzt mit { $system }. Deine Staffel: { $ramp }.
    .other-cut = Dieser Tisch spielt { $table } % des Schlittens aus, die Zahlen des Labors gelten für { $plan } %.
    .unjudged = Damit du daran gemessen wirst, markiere „Einsätze prüfen“ im Zähltraining.
lab-count-too-low = „{ $typed }“ ist zu niedrig. Der Count muss zwischen { $least } und { $most } liegen.
lab-count-not-rising = Die Counts müssen steigen, und { $count } liegt nicht über dem Wert { $before } der Stufe davor.
lab-bankroll-too-small = „{ $typed }“ ist zu wenig. Zum Setzen ist mindestens 1 nötig.
lab-shuffling = Es wird gemischt. Die ersten Zahlen kommen gleich.
lab-no-figures = Noch gibt es keine Zahlen. Drücke Start.
lab-headline =
    { $verdict ->
        [wins] Das gewinnt etwa { $hourly } pro Stunde. Das Risiko, die ganzen { $bankroll } zu verlieren, ist { $risk }.
        [loses] Das verliert etwa { $hourly } pro Stunde und würde am Ende die ganzen { $bankroll } kosten.
       *[unclear]
            { $isLoss ->
                [true] Zu knapp für ein Urteil: Ein Verlust von { $hourly } pro Stunde kann Zufall sein, wenn der Fehler { $error } beträgt.
               *[false] Zu knapp für ein Urteil: Ein Gewinn von { $hourly } pro Stunde kann Zufall sein, wenn der Fehler { $error } beträgt.
            }
    }
lab-so-far = { $percent } % fertig. Bisher: { $headline }
lab-changed = Zu diesem Spiel gibt es noch keinen Lauf. Drücke Start.
lab-reweighed = Diese Einsätze wurden aus jenem Lauf errechnet, der mit anderen gespielt wurde.
lab-few-top-bets = Das Kapital reicht nur für wenige Höchsteinsätze, deshalb sind die Risiken grob geschätzt. Die Seite Reise spielt so einen Fall durch.
lab-trial-play =
    { $play ->
       *[chart] { $system } nach Tabelle
        [indices] { $system } mit Indizes
    }
lab-trial =
    { $others ->
        [0] { $table }, { lab-trial-play }, allein
        [one] { $table }, { lab-trial-play }, ein Mitspieler
       *[other] { $table }, { lab-trial-play }, { $others } Mitspieler
    }
lab-source =
    { $state ->
        [running] Lauf { $run }: { $trial }. Bisher { $rounds }. Einsätze: { $ramp }.
        [stopped] Lauf { $run }: { $trial }. Gestoppt, { $rounds } gespielt. Einsätze: { $ramp }.
       *[done] Lauf { $run }: { $trial }. Insgesamt { $rounds }. Einsätze: { $ramp }.
    }
lab-figure = { $name }: { $value }.
lab-unknown = Unbekannt
lab-win = Gewinn je Stunde
    .help = Was { $rounds } Runden im Schnitt gewinnen.
lab-deviation = Standardabweichung je Stunde
    .help = Etwa zwei von drei Stunden enden höchstens so weit vom Durchschnitt entfernt.
lab-average-bet = Mittlerer Einsatz
    .help = Der Grundeinsatz, vor jedem Doppeln oder Teilen.
lab-score = SCORE
    .help = Was 100 Runden mit { $bankroll } gewinnen würden, wenn die Einsätze auf ein Pleiterisiko von 13,5 % bemessen wären. Höher ist besser.
lab-n0 = N0, die lange Sicht
    .help = So viele Runden dauert es, bis dein mittlerer Gewinn einer Standardabweichung entspricht. Niedriger ist besser.
    .losing = Nie
lab-ruin = Pleiterisiko
    .help = Die Wahrscheinlichkeit, irgendwann das ganze Kapital zu verlieren, wenn du weiterspielst und die Einsätze nie änderst.
    .losing = Gewiss
lab-count-plot = Diagramm des Vorteils nach Count. { $summary }
    .help = Balken über der Linie sind Counts, bei denen du im Vorteil bist. Die unteren zeigen, wie oft jeder Count vorkommt.
lab-your-edge = Dein Vorteil
lab-edge = Vorteil
lab-share = Anteil der Runden
lab-band = { CAPITALISED($counts) }: Der Vorteil ist { $edge }, plus minus { $error }, in { $share } der Runden.
lab-edge-nowhere = Kein Count ist klar zu deinen Gunsten.
lab-edge-everywhere = Bei jedem gängigen Count bist du im Vorteil.
lab-edge-from =
    { $isTrue ->
        [true] Ab True Count { $count } bist du klar im Vorteil, also in { $share } der Runden.
       *[false] Ab Running Count { $count } bist du klar im Vorteil, also in { $share } der Runden.
    }
lab-edge-highest = Ab { $count } beträgt er { $edge }.
lab-look-ahead = Vorschau
    .help = Wie viel Spielzeit der Fächer des Kapitals abdeckt.
lab-fan = Erwartbares Kapital
lab-fan-plot = Diagramm des erwartbaren Kapitals. { $summary }
    .help = Die dicke Linie ist der mittlere Spieler. Die Hälfte aller Spieler liegt im dunklen Band, neun von zehn liegen im Fächer.
    .title = Erwartbares Kapital
    .legend = Die Hälfte endet im dunklen Band, 9 von 10 im Fächer
    .broke = Am Ende pleite: { $chance }
    .hours = Stunden
lab-fan-middle =
    Nach { $hours ->
        [one] einer Stunde
       *[other] { $hours } Stunden
    } { $isBroke ->
        [true] ist der mittlere Spieler pleite.
       *[false] hat der mittlere Spieler { $amount }.
    }
lab-fan-chances = Das Risiko, im Minus zu sein, ist { $behind }, und das Risiko, pleite zu sein, { $broke }.
lab-fan-rough = Das ist grob geschätzt, denn der Gewinn ist zu knapp für ein Urteil.
lab-outlook =
    Nach { $hours ->
        [one] einer Stunde
       *[other] { $hours } Stunden
    }: mit Pech { $low }, in der Mitte { $middle }, mit Glück { $high }. Im Minus bist du zu { $behind }, pleite zu { $broke }.
    .after = Spielzeit
    .unlucky = Pech
    .middle = Mitte
    .lucky = Glück
    .behind = Im Minus
    .note = Einer von 20 Spielern fährt schlechter als der mit Pech, und einer von 20 besser als der mit Glück. Wer pleitegeht, bleibt pleite.
lab-broke = Pleite
    .amount = pleite
lab-spread = Spanne
    .help = Wie oft dein kleinster Einsatz höchstens in deinen größten passen darf. Eine weite Spanne gewinnt mehr und fällt schneller auf.
    .value = 1 zu { $spread }
lab-risk = Pleiterisiko
    .help = Das größte Risiko, das ganze Kapital zu verlieren, das du eingehen würdest.
lab-ramp-waiting = Die beste Staffel wird berechnet, wenn der Lauf endet.
lab-ramp-needs-run = Drücke erst Start. Die beste Staffel wird aus einem Lauf mit genau diesem Spiel und diesem Plan berechnet.
lab-ramp-cannot-win = Mit einer Spanne von 1 zu { $spread } gewinnt hier innerhalb der Tischlimits keine Staffel. Versuch eine weitere Spanne oder einen besseren Tisch.
lab-ramp-needs-more = { $bankroll } sind zu wenig Kapital. Bei Einsätzen ab { $least } braucht ein Risiko von { $risk } etwa { $needed }.
lab-ramp-unclear = Zu knapp für ein Urteil: Was die beste Staffel zu gewinnen scheint, kann Zufall sein. Mach einen längeren Lauf oder vergrößere die Spanne.
lab-ramp-wins = Die beste Staffel gewinnt etwa { $hourly } pro Stunde, plus minus { $error }, und ihr Pleiterisiko ist { $risk }.
lab-ramp-step = { CAPITALISED($counts) } heißt: { $bet }.
lab-ramp-leave = Schlitten verlassen
lab-ramp-sit-out = Aussetzen
lab-ramp-bet = Einsatz
lab-ramp-source = Berechnet aus Lauf { $run }: { $trial }, insgesamt { $rounds }.
lab-try = Staffel testen
    .help = Trägt diese Einsätze in den Aufbau ein und spielt sie mit frischen Schlitten durch.
    .dimmed = Es gibt keine Staffel zum Testen.
lab-needs-two = Zum Vergleichen gehören zwei Läufe. Mach einen, ändere den Aufbau und drücke noch einmal Start.
lab-first = Erster
lab-second = Zweiter
lab-runs-kept = Das Labor behält deine letzten zwölf Läufe.
lab-run-number = Lauf { $run }
lab-run-choice = Lauf { $run }, { $system }, { $table }
lab-in-both = { $name }, in beiden: { $value }.
lab-in-each = { $name }: { $first } im ersten Lauf, { $second } im zweiten.
lab-same-run = Wähle zwei verschiedene Läufe.
lab-difference =
    { $isClear ->
        [true] Lauf { $run } ist um { $gap } pro Stunde besser, plus minus { $error }. Das ist mehr als Zufall.
       *[false] Zu knapp für ein Urteil: Die beiden liegen { $gap } pro Stunde auseinander, plus minus { $error }. Das kann Zufall sein.
    }
lab-both-lose = Beide verlieren.
lab-same-risk =
    { $isClear ->
        [true] Bei gleichem Risiko gewinnt Lauf { $run } mehr: Sein SCORE ist höher.
       *[false] Bei gleichem Risiko ist keiner klar besser.
    }
lab-see-plan = Mehr zu diesen Einsätzen steht auf der Seite Plan.
lab-never = Nie
lab-counting = Der Schlitten
lab-dealt = Tiefe
    .help = Wie viel vom Schlitten vor dem Mischen ausgespielt wird. Kaum etwas ist einem Zähler wichtiger.
lab-deck-step = Restdecks
    .help = Wie genau du für den True Count die übrigen Decks schätzt.
    .option =
        { $quarters ->
            [0] Auf die Karte
            [1] Auf Viertel
            [2] Auf Halbe
           *[other] Auf Ganze
        }
lab-rounding = True Count
    .help = Was du mit einem True Count machst, der keine ganze Zahl ist.
    .option =
        { $rounding ->
            [nearest] Gerundet
            [truncate] Zur Null hin
           *[down] Abgerundet
        }
lab-seat = Dein Platz
lab-leave-at = Gehen bei
    .help = Bei diesem Count oder darunter wechselst du zu einem frischen Schlitten. Die Zeit dafür wird nicht gerechnet.
lab-sit-out = Aussetzen unter
    .help = Unter diesem Count schaust du zu und setzt nichts. Diese Runden zählen trotzdem zur Stunde.
lab-more-hands = Mehr Hände ab
    .help = Ab diesem Count setzt du den Einsatz der Staffel auf jede von mehreren Händen.
lab-hands = Hände
    .help = Wie viele Hände du dann spielst.
lab-plan-bets = Deine Einsätze: { $ramp }.
lab-leaves-at-once = Jeder Schlitten beginnt bei { $count }, du würdest also nie spielen. Geh erst bei einem niedrigeren Count.
lab-too-few-seats = Ein Tisch hat { $seats } Plätze. Spiel weniger Hände oder mit weniger Mitspielern.
lab-learn = Lernen
    .help = Die Indizes, die du kennst. Jede andere Hand wird nach Tabelle gespielt.
    .own = Eigene Auswahl
    .best =
        { $size ->
            [0] Keine
            [1] Den besten
           *[other] Die besten { $size }
        }
    .all = Alle { $size }
lab-indices = Indizes, beste zuerst
    .help = Jeder mit seinem Gewinn pro Stunde, an diesem Tisch und mit deinen Einsätzen.
lab-indices-win =
    { $learnt ->
        [0] Du kennst keinen. Alle { $all } brächten etwa { $most } mehr pro Stunde.
        [1] Du kennst einen von { $all }, das bringt etwa { $hourly } mehr pro Stunde. Alle brächten { $most }.
       *[other] Du kennst { $learnt } von { $all }, das bringt etwa { $hourly } mehr pro Stunde. Alle brächten { $most }.
    }
lab-index-row =
    { $isKnown ->
        [true] { $index } Bringt { $hourly }.
       *[false] Nicht gelernt. { $index } Brächte { $hourly }.
    }
lab-index-known = Den kenne ich
    .help = Nimmt den gewählten Index in deinen Plan auf oder wieder heraus.
lab-index-count = Bei Count
    .help = Der Count, mit dem du dir diesen Index merkst. Sein Wert in der Liste bleibt der des besten Counts.
lab-trip-hours = Stunden
    .help = Wie lange du insgesamt an den Tischen sitzt.
    .fault = Gib eine Zahl von 0,01 bis { $most } ein.
lab-trip-goal = Ziel
    .help = Um wie viele Dollar du vorn zu liegen hoffst.
lab-trip-cash = Bargeld
    .help = Wie viele Dollar du wirklich mitnimmst. Lass das Feld leer, um der Empfehlung zu folgen.
lab-trip-risk = Risiko
    .help = Wie oft du es verschmerzen könntest, dass dir das Geld für einen Einsatz fehlt. Danach richtet sich das nötige Bargeld.
lab-trip-waiting = Das wird berechnet, wenn der Lauf endet.
lab-trip-playing = Die Reise wird durchgespielt.
lab-trip-carry = Nimm für { lab-hours } { $carry } mit.
lab-trip-chances = Mit { $cash } verlierst du zu { $lose } alles und liegst zu { $reach } irgendwann { $goal } vorn.
lab-trip-average =
    Im Schnitt { $isLoss ->
        [true] kostet
       *[false] bringt
    } die Reise { $win }, und zwei von drei Reisen enden höchstens { $swing } davon entfernt.
lab-trip-over-bankroll = Das nötige Bargeld übersteigt dein ganzes Kapital von { $bankroll }.
lab-trip-meaning = Das nötige Bargeld deckt jeden Einsatz, außer auf { $risk } der Reisen.
lab-trip-played = Das sind nur wenige Höchsteinsätze, deshalb wurden { $trips } Reisen durchgespielt. Jede Angabe gilt plus minus { $error }.
lab-trip-formula = Das sind viele Höchsteinsätze, deshalb stammen die Angaben aus einer Formel.
lab-trip-save = Seite sichern
    .help = Sichert eine Seite zum Drucken: Bargeld, Staffel, wann du gehst, und deine Indizes.
lab-sheet-title = Eine Reise zum Tisch { $table }
lab-sheet-cash = Bargeld
lab-sheet-decks =
    { $quarters ->
        [0] Teile durch die übrigen Decks, so genau du kannst.
        [1] Teile durch die übrigen Decks, auf ein Vierteldeck genau.
        [2] Teile durch die übrigen Decks, auf ein halbes Deck genau.
       *[other] Teile durch die übrigen Decks, auf ein ganzes Deck genau.
    }
lab-sheet-rounding =
    { $rounding ->
        [nearest] Runde zur nächsten ganzen Zahl.
        [truncate] Lass die Nachkommastellen weg.
       *[down] Runde ab.
    }
lab-sheet-no-indices = Spiel jede Hand nach Tabelle und versichere nie.
lab-sheet-order =
    { $isByWorth ->
        [true] Die wertvollsten stehen vorn. Spiel jede andere Hand nach Tabelle.
       *[false] Spiel jede andere Hand nach Tabelle.
    }
lab-sheet-some = Das sind die besten { $some } deiner { $all } Indizes.
lab-sheet-key = H 2 S heißt: unter einem Count von 2 ziehen, ab 2 halten. D ist doppeln, P teilen und R aufgeben. Was in Klammern steht, gilt, wenn kein besserer Zug geht.
lab-sheet-short =
    { $cards ->
        [0] { $row } gg. { $up }: { $index }
       *[other] { $row } aus { $cards } Karten gg. { $up }: { $index }
    }
lab-own-reading = Dein Protokoll wird gelesen.
lab-own-too-short = Dein Protokoll ist für ein Urteil zu kurz. Nötig sind { $fewest } Runden am Tisch { $table }, in denen du mit diesem System zählst, davon { $fewestRaised } bei Counts, bei denen dieser Plan den Einsatz erhöht. Bisher hast du { $rounds } und davon { $raised } geschafft. Drücke Übernehmen, markiere „Einsätze prüfen“ im Zähltraining und spiele.
lab-own-plan =
    { $isLoss ->
        [true] Dein Plan verliert { $hourly } pro Stunde.
       *[false] Dein Plan gewinnt { $hourly } pro Stunde.
    }
lab-own-played =
    { $isLoss ->
        [true] So, wie du ihn spielst, verlierst du { $hourly }, plus minus { $error }.
       *[false] So, wie du ihn spielst, gewinnst du { $hourly }, plus minus { $error }.
    }
lab-own-dearest = Diese Gewohnheit kostet mit { $hourly } pro Stunde am meisten: { $habit }.
lab-own-faultless = Keine deiner Gewohnheiten kostet etwas.
lab-own-source = Aus deinen letzten { $rounds } Runden, in denen du am Tisch { $table } gezählt hast. Es zählen nur deine Entscheidungen, nicht, wie die Karten fielen.
lab-habit =
    { $kind ->
        [tooLittle] weniger setzen als dein Plan
        [tooMuch] mehr setzen als dein Plan
        [hands] mehr oder weniger Hände spielen als dein Plan
       *[staying] bei Schlitten bleiben, die dein Plan verlässt
    }
lab-habit-play =
    { $isInsurance ->
        [true] { $action }, wo dein Plan { $planned } würde
       *[false] bei { $hand } { $action }, wo dein Plan { $planned } würde
    }
lab-habit-row =
    { CAPITALISED($habit) }. Das kostet { $hourly } pro Stunde, plus minus { $error }. Es kam { $times ->
        [one] einmal
       *[other] { $times } Mal
    } vor.
    .habit = Gewohnheit
    .times = Anzahl
    .cost = Kosten je Stunde
lab-own-drill = Teuerste üben
    .help = Öffnet eine Übung zu der Gewohnheit, die dich am meisten kostet.
    .dimmed = Die Übungen richten sich nach deinem eigenen Plan am offenen Tisch. Setz dich erst an diesen Tisch und drücke Übernehmen.
lab-meanings = Was sie bedeutet
    .figure = Zahl
    .win = Was eine Stunde Spiel im Schnitt gewinnt. Mit Minuszeichen verliert sie.
    .deviation = Die Größe des Glücks. Etwa zwei von drei Stunden enden höchstens so weit vom Durchschnitt entfernt. Sieh nur, wie winzig der Gewinn daneben ist.
    .average-bet = Dein Grundeinsatz, über gute und schlechte Counts gemittelt.
    .score = Was 100 Runden mit { $bankroll } Kapital gewinnen würden, wenn deine Einsätze auf ein Pleiterisiko von 13,5 % bemessen wären. Überall mehr zu setzen hebt ihn nicht, deshalb ist er der faire Maßstab für den Vergleich von Spielen. Ein Verlustspiel hat keinen.
    .n0-name = N0
    .n0 = Sprich „N null“. So viele Runden dauert es, bis dein mittlerer Gewinn eine Standardabweichung eingeholt hat. Selbst dann ist etwa jeder sechste Spieler im Minus.
    .ruin = Die Wahrscheinlichkeit, irgendwann das ganze Kapital zu verlieren, wenn du ewig weiterspielst, nichts vom Gewinn ausgibst und die Einsätze nie änderst.
    .error = Der Standardfehler: Selbst in einem langen Lauf steckt etwas Glück. In etwa zwei von drei Fällen liegt die Wahrheit höchstens einen Fehler entfernt. Das Labor spricht erst ab drei Fehlern Abstand von Gewinn, Verlust oder Unterschied.
