input-key =
    { $key ->
        [ArrowUp] Auf
        [ArrowDown] Ab
        [ArrowLeft] Links
        [ArrowRight] Rechts
        [PageUp] Bild auf
        [PageDown] Bild ab
        [Space] Leertaste
        [Enter] Enter
        [Escape] Escape
        [Backspace] Rücktaste
        [Ctrl] Strg
        [Control] Control
        [Command] Befehl
        [Meta] Befehl
        [Fn] Fn
        [Shift] Umschalt
        [Home] Pos1
        [End] Ende
        [Delete] Entf
       *[other] { $key }
    }
input-spoken-key =
    { $key ->
        [ArrowUp] Pfeil nach oben
        [ArrowDown] Pfeil nach unten
        [ArrowLeft] Pfeil nach links
        [ArrowRight] Pfeil nach rechts
        [Ctrl] Steuerung
        [Control] Steuerung
        [Delete] Entfernen
        [question] Fragezeichen
        [stop] Punkt
        [comma] Komma
        [plus] Plus
        [equals] Gleichheitszeichen
        [minus] Minus
        [slash] Schrägstrich
        [backslash] Backslash
        [semicolon] Semikolon
        [apostrophe] Apostroph
        [open] eckige Klammer auf
        [close] eckige Klammer zu
        [star] Stern
       *[other] { input-key }
    }
input-motion =
    { $motion ->
       *[tap] tippen
        [doubleTap] zweimal tippen
        [tripleTap] dreimal tippen
        [shake] schütteln
        [up] nach oben wischen
        [down] nach unten wischen
        [left] nach links wischen
        [right] nach rechts wischen
        [upAndBack] nach oben und zurück wischen
        [leftAndBack] nach links und zurück wischen
        [rightAndBack] nach rechts und zurück wischen
    }
input-gesture =
    { $fingers ->
        [1] { input-motion }
       *[other] mit { $fingers } Fingern { input-motion }
    }
input-hold =
    { $fingers ->
        [1] einen Finger liegen lassen
       *[other] { $fingers } Finger liegen lassen
    }
input-unclear = Das war nicht eindeutig. Tippe kürzer, halte länger oder wische weiter.
input-invitation = Um nach Gehör zu spielen, halte zwei Finger eine Sekunde lang auf den Bildschirm.
input-unused = { CAPITALISED($gesture) } bewirkt jetzt nichts.
input-at-the-table = Du bist am Tisch.
input-no-further = Weiter geht es da nicht.
input-dimmed = Inaktiv.
input-phase =
    { $phase ->
        [betting] Beim Setzen
        [insurance] Bei der Frage nach Versicherung
        [playing] Während einer Hand
       *[over] Nach der Runde
    }
input-in-phase = { input-phase }: { $command }
input-move =
    { $move ->
        [next] Nächstes
        [previous] Voriges
        [more] Mehr, oder in der Liste nach oben
        [less] Weniger, oder in der Liste nach unten
        [press] Drücken
       *[back] Zurück, oder schließen
    }
input-on-menu-title =
    { $style ->
        [keys] Pfeil nach unten öffnet es. Pfeil nach links und rechts führen zu den anderen Menüs. Escape verlässt sie.
       *[gestures] Tippe zweimal, um es zu öffnen. Wische nach rechts oder links zu den anderen Menüs.
    }
input-on-menu-item =
    { $style ->
        [keys] Enter wählt den Eintrag. Pfeil nach oben und unten führen zu den anderen. Escape verlässt die Menüs.
       *[gestures] Tippe zweimal, um den Eintrag zu wählen. Wische nach rechts oder links zu den anderen.
    }
input-on-checkbox =
    { $style ->
        [keys] Die Leertaste schaltet um.
       *[gestures] Tippe zweimal zum Umschalten.
    }
input-on-button =
    { $style ->
        [keys] Die Leertaste drückt den Knopf.
       *[gestures] Tippe zweimal, um den Knopf zu drücken.
    }
input-on-stepper =
    { $style ->
        [keys] Pfeil nach oben und unten ändern den Wert.
       *[gestures] Wische nach oben oder unten, um den Wert zu ändern.
    }
input-on-field =
    { $style ->
        [keys] Schreibe hier.
       *[gestures] Das kannst du lassen, wie es ist.
    }
input-on-list =
    { $style ->
        [keys] Pfeil nach oben und unten wählen aus, mit Enter geht es weiter.
       *[gestures] Wische zum Auswählen nach unten oder oben. Tippe zweimal, dann geht es weiter.
    }
input-on-grid =
    { $style ->
        [keys] Die Pfeiltasten führen von Feld zu Feld.
       *[gestures] Wische in jede Richtung von Feld zu Feld, bis die Zeile endet.
    }
input-on-text =
    { $style ->
        [keys] Pfeil nach oben und unten führen durch den Text.
       *[gestures] Wische nach unten oder oben durch den Text.
    }
input-in-window =
    { $style ->
        [keys] Tab führt zu den anderen Elementen. Escape schließt das Fenster.
       *[gestures] Wische nach rechts oder links zu den anderen Elementen. Zum Schließen des Fensters wische mit 2 Fingern nach unten.
    }
input-in-menus =
    { $style ->
        [keys] { "" }
       *[gestures] Zurück kommst du, wenn du mit 2 Fingern nach unten wischst.
    }
input-unused-key = { CAPITALISED($key) } bewirkt jetzt nichts.
