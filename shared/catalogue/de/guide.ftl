guide-offer = Neu beim Blackjack? Drücke { KEY("guidedHand") } für eine Einführung.
guide-show-me = Zeig her
guide-offer-by-ear =
    { $style ->
        [keys] Drücke { KEY("guidedHand") } für eine Einführung in die Tasten. Mit Escape überspringst du sie.
       *[gestures] Tippe zweimal für eine Einführung in die Gesten. Zum Überspringen wische mit 2 Fingern nach unten.
    }
guide-skipped =
    { $style ->
        [keys] Übersprungen. Du findest sie im Menü Hilfe. Drücke { KEY("whatNow") }, um zu hören, was du jetzt tun kannst.
       *[gestures] Übersprungen. Du findest sie im Menü Hilfe. Um zu hören, was du jetzt tun kannst, wische mit 2 Fingern nach rechts und zurück.
    }
guide-started =
    { $style ->
        [keys] Einführung, in einem Probespiel. Zum Beenden drücke Escape.
       *[gestures] Einführung, in einem Probespiel. Zum Beenden wische mit 2 Fingern nach unten.
    }
guide-not-this-time = Diesmal nicht.
guide-stop = Stopp
guide-finish = Fertig
guide-how =
    { $style ->
        [keys] Drücke { $how }.
       *[gestures] Dazu { $how }.
    }
guide-click-or-press =
    { $command ->
        [chip5] Klicke auf den { BEFORE_NOUN($chip) }-Chip oder drücke { $key }.
        [repeatBet] Klicke auf Erneut oder drücke { $key }.
        [deal] Klicke auf GEBEN oder drücke { $key }.
        [hit] Klicke auf ZIEHEN oder drücke { $key }.
        [stand] Klicke auf HALTEN oder drücke { $key }.
        [double] Klicke auf DOPPELN oder drücke { $key }.
        [split] Klicke auf TEILEN oder drücke { $key }.
       *[other] Klicke auf „Nein“ oder drücke { $key }.
    }
guide-first-bet = Jede Runde beginnt mit einem Einsatz. Setze { $chip }.
guide-same-bet = Setze noch einmal dasselbe.
guide-deal = Deine Chips liegen im Einsatzfeld. Nun zu den Karten. Jede zählt ihre Zahl, Bube, Dame und König zählen zehn, und ein Ass zählt elf, oder eins, wenn das besser für dich ist.
guide-hit = Du willst näher an 21 kommen als der Dealer, aber nicht darüber. Deine Fünf und deine Vier ergeben erst neun, also nimm noch eine.
guide-stand = Das macht neunzehn. Mit noch einer Karte kämst du wohl über 21, also hör hier auf.
guide-first-result = Deine 19 schlägt die 17 des Dealers, also gewinnst du so viel, wie du gesetzt hast.
guide-double = Du hast 11 gegen eine schwache Sechs. Beim Doppeln setzt du ein zweites Mal und bekommst genau eine weitere Karte.
guide-cannot-double = Mit 11 würdest du für eine letzte Karte doppeln, aber dein Geld reicht nicht. Nimm trotzdem eine Karte.
guide-second-result = Bei 16 muss der Dealer ziehen, und er hat sich überkauft.
guide-insurance = Die Versicherung ist eine Nebenwette darauf, dass der Dealer Blackjack hat. Auf Dauer verliert sie, also lehne ab.
guide-split = Ein Paar kannst du für einen zweiten Einsatz in zwei Hände teilen.
guide-cannot-split = Dieses Paar würdest du teilen, aber dein Geld reicht nicht für einen zweiten Einsatz. Halte.
guide-first-split-hand = Du spielst die Hände nacheinander. Halte bei dieser.
guide-second-split-hand = Halte auch bei dieser.
guide-play-again = Spiel jetzt noch eine Runde.
guide-one-more = Einen Zug gibt es noch zu lernen.
guide-summary =
    { $isByEar ->
        [true] Das ist das ganze Spiel. Im Menü Hilfe kannst du diese Einführung wiederholen.
       *[false] Das ist das ganze Spiel: setzen, dann ziehen, halten oder doppeln.
    }
guide-still-practice = Dies ist noch ein Probespiel.
guide-leave =
    { $style ->
        [keys]
            { $isByEar ->
                [true] Drücke { KEY("guidedHand") } für den echten Tisch.
               *[false] Für den echten Tisch klicke auf Fertig oder drücke { KEY("guidedHand") }.
            }
       *[gestures] Für den echten Tisch wische mit 2 Fingern nach unten.
    }
guide-try-chip = Nun zum Einsatz. Gesetzt wird { $chip }.
guide-try-status = Wenn du den Faden verlierst, lass dir den Tisch ansagen.
guide-try-total = Frag nur nach deinen Punkten.
guide-try-up-card = Frag nach der offenen Karte des Dealers.
guide-try-last-message = Wenn du etwas verpasst, lass es wiederholen.
guide-try-bet = Frag nach deinem Einsatz.
guide-try-advice = Im Zweifel frag den Coach.
guide-try-what-now = Überall im Spiel kannst du fragen, was jetzt zu tun ist.
guide-try-result = Frag nach dem Ergebnis der letzten Runde.
guide-try-bankroll = Frag, wie viel Geld du hast.
guide-try-curtain = Der Bildschirmvorhang schützt dein Spiel vor fremden Blicken. Probier ihn aus.
guide-try-curtain-again = Stell ihn jetzt wieder zurück.
guide-try-menus = Zum Schluss die Menüs, in denen jeder Befehl steht.
guide-menu-next =
    { $style ->
        [keys] { "" }
       *[gestures] Geh zum nächsten Menü. Wische nach rechts.
    }
guide-menu-previous =
    { $style ->
        [keys] { "" }
       *[gestures] Geh zum vorigen zurück. Wische nach links.
    }
guide-menu-press =
    { $style ->
        [keys] Öffne es. Drücke Enter.
       *[gestures] Öffne es. Tippe zweimal.
    }
guide-menu-less =
    { $style ->
        [keys] Geh die Liste hinunter. Drücke Pfeil nach unten.
       *[gestures] Geh die Liste hinunter. Wische nach unten.
    }
guide-menu-back =
    { $style ->
        [keys] { "" }
       *[gestures] Fenster bedienst du genauso. Schließe das Menü. Wische mit 2 Fingern nach unten.
    }
guide-menu-leave =
    { $style ->
        [keys] Geh zurück zum Tisch. Drücke Escape.
       *[gestures] Geh zurück zum Tisch. Wische noch einmal mit 2 Fingern nach unten.
    }
guide-offer-blindfold =
    { $style ->
        [keys] Der Tisch Blindfold ist für das Spiel nach Gehör gemacht. Drücke { KEY("insure") }, um dorthin zu gehen.
       *[gestures] Der Tisch Blindfold ist für das Spiel nach Gehör gemacht. Tippe zweimal, um dorthin zu gehen.
    }
