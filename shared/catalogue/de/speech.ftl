speech-role =
    { $role ->
        [button] Knopf
        [checkbox] Markierungsfeld
        [combobox] Einblendmenü
        [link] Link
        [slider] Regler
        [textbox] Textfeld
        [menu] Menü
       *[other] { "" }
    }
speech-checked =
    { $checked ->
        [true] markiert
       *[false] nicht markiert
    }
speech-empty = leer
speech-dimmed = inaktiv
speech-place-in-list =
    { $afterNumber ->
        [true] Eintrag { $place } von { $length }
       *[false] { $place } von { $length }
    }
speech-cell = { $heading }: { $text }
speech-window = Fenster { $name }.
speech-menu = Menü { $name }.
speech-text = { $name }, Text.
speech-space = Leerzeichen
speech-deleted = { $text } gelöscht
speech-end = Ende
speech-log = Meldungen
speech-game-frame = Spiel
speech-no-more =
    { $isOlder ->
        [true] Keine ältere Meldung.
       *[false] Keine neuere Meldung.
    }
speech-no-voice =
    { $platform ->
        [mac] Dieser Computer hat keine Stimme für das Spiel. Füge in den Systemeinstellungen unter Bedienungshilfen, Gesprochene Inhalte eine hinzu und starte das Spiel neu.
        [windows] Dieser Computer hat keine Stimme für das Spiel. Füge in den Einstellungen unter Zeit und Sprache, Spracherkennung eine hinzu und starte das Spiel neu.
       *[linux] Dieser Computer hat keine Stimme für das Spiel. Installiere die Pakete speech-dispatcher und speech-dispatcher-espeak-ng und starte das Spiel neu.
    }
speech-foreign-voice =
    { $platform ->
        [mac] Dieser Computer hat keine deutsche Stimme, deshalb spricht eine andere. Füge in den Systemeinstellungen unter Bedienungshilfen, Gesprochene Inhalte eine hinzu und starte das Spiel neu.
        [windows] Dieser Computer hat keine deutsche Stimme, deshalb spricht eine andere. Füge in den Einstellungen unter Zeit und Sprache, Spracherkennung eine hinzu und starte das Spiel neu.
       *[linux] Dieser Computer hat keine deutsche Stimme, deshalb spricht eine andere. Füge in speech-dispatcher eine hinzu und starte das Spiel neu.
    }
    .in-english = This computer has no German voice. Add one to its speech settings, then start the game again.
speech-for-espeak = Blackjack = Bläckdschäck, Blackjacks = Bläckdschäcks, Count = Kaunt, Counts = Kaunts, True = Truh, Running = Ranning, Charlie = Tscharli, Charlies = Tscharlis, Downtown = Dauntaun, Doc = Dock, Hi-Lo = Hai Loh, Hi-Opt = Hai Opt
speech-stopped = Die Sprachausgabe dieses Computers ist ausgefallen. Starte das Spiel neu, dann ist die Stimme wieder da.
