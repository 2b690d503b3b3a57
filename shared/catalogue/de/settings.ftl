settings-look = Bild und Ton
settings-speech = Ansage
settings-coach = Coach
settings-language = Sprache
    .help = Die Sprache, in der das Spiel schreibt und spricht. Die Tasten bleiben, wo sie sind.
settings-animation = Animation
    .help = Wie schnell sich Karten und Chips bewegen.
settings-pace = Dealer-Tempo
    .help = Wie lange der Dealer zwischen den Karten wartet. Verlangt dein System reduzierte Bewegung, geht es immer sofort.
settings-speed =
    { $speed ->
        [none] Keine
        [slow] Langsam
        [normal] Normal
        [fast] Schnell
       *[instant] Sofort
    }
settings-soundVolume = Töne
    .help = Wie laut Karten, Chips und Ergebnisse klingen.
settings-level =
    { $percent ->
        [0] Aus
       *[other] { $percent } %
    }
settings-currency = Währung
    .help = Worin die Chips am Tisch Blindfold gezählt werden.
    .option =
        { $currency ->
            [region] Nach Region
            [USD] Dollar
            [GBP] Pfund
           *[EUR] Euro
        }
settings-gesture-play = Gesten-Spiel an diesem Tisch
settings-verbosity = Länge
    .help = Kurz nennt nur die Punkte. Ausführlich nennt auch die Farben und was du als Nächstes tun kannst.
    .option =
        { $verbosity ->
            [brief] Kurz
            [normal] Normal
           *[full] Ausführlich
        }
settings-voice = Stimme
    .help = Welche Stimme dieses Computers das Spiel benutzt.
    .default = Systemstimme
settings-speechRate = Tempo
    .help = Wie schnell die Spielstimme spricht.
settings-speechPitch = Höhe
    .help = Wie hoch die Spielstimme ist.
settings-speechVolume = Lautstärke
    .help = Wie laut die Spielstimme ist.
settings-method = Rat
    .help = Deine Methode. Voller Schlitten heißt nach Tabelle, dieser Schlitten heißt perfektes Spiel, und der Count richtet sich nach seinen Indizes.
    .option =
        { $method ->
            [chart] Voller Schlitten
            [perfect] Dieser Schlitten
           *[count] Der Count
        }
settings-warnings = Warnungen
    .help = Ob der Coach dir sagt, was ein Fehler kostet, bevor du ihn machst oder danach.
    .option =
        { $warnings ->
            [off] Aus
            [before] Vorher
           *[after] Danach
        }
settings-try-voice = Stimme testen
    .help = Spricht eine Hörprobe.
settings-sample = Ass und König. Blackjack! Gewonnen: { $amount }.
settings-done = Fertig
    .help = Schließt dieses Fenster. Deine Änderungen sind schon gesichert.
settings-adjusted =
    { $setting ->
        [speechRate]
            { $end ->
                [most] Tempo { $percent } %, Maximum.
                [least] Tempo { $percent } %, Minimum.
               *[neither] Tempo { $percent } %.
            }
       *[speechVolume]
            { $end ->
                [most] Lautstärke { $percent } %, Maximum.
                [least] Lautstärke { $percent } %, Minimum.
               *[neither] Lautstärke { $percent } %.
            }
    }
settings-for-own-voice = Das gilt für die Spielstimme.
settings-length =
    { $verbosity ->
        [brief] Kurze Meldungen.
        [normal] Normale Meldungen.
       *[full] Ausführliche Meldungen.
    }
settings-voice-on =
    { $isMode ->
        [true] Spiel nach Gehör ein.
       *[false] Stimme ein.
    }
settings-voice-off =
    { $isMode ->
        [true]
            { $style ->
                [keys] Spiel nach Gehör aus. Drücke { KEY("ownVoice") }, um die Stimme zurückzuholen.
               *[gestures] Spiel nach Gehör aus. Lass zwei Finger liegen, um es wieder einzuschalten.
            }
       *[false]
            { $style ->
                [keys] Stimme aus. Drücke { KEY("ownVoice") }, um sie zurückzuholen.
               *[gestures] Stimme aus. Lass zwei Finger liegen, um sie zurückzuholen.
            }
    }
settings-casinos = Auf der Tour
settings-musicVolume = Musik
    .help = Die Melodie, die jedes Casino spielt, wenn du hereinkommst.
settings-roomVolume = Raum
    .help = Die leisen Geräusche des Casinos um dich herum.
settings-remarks = Plauderei
    .help = Der Dealer und die Mitspieler machen ab und zu eine Bemerkung.
settings-keys = Befehle
    .help = Jeder Befehl des Tisches mit seiner Taste.
    .note = Wähle einen Befehl, drücke Ändern und dann die neue Taste. Hilfe und Ansagen passen sich an.
    .row = { $command }: { $key }
    .press = Drücke die neue Taste für { $command }, oder Escape, um nichts zu ändern. Auch jede Geste bricht ab.
    .changed = { $command } liegt jetzt auf { $key }.
    .kept = Die Taste bleibt, wie sie war.
    .clash = { CAPITALISED($key) } ist schon mit { $other } belegt. Drücke eine andere Taste oder Escape.
    .reserved = { $key } ist für Menüs und Fenster reserviert. Drücke einen Buchstaben, eine Ziffer, ein Zeichen oder Escape.
settings-change-key = Ändern
    .help = Wartet auf die neue Taste für diesen Befehl.
settings-usual-keys = Standard
    .help = Stellt jede Taste zurück, wie sie am Anfang war.
    .already = Alle Tasten sind die üblichen.
    .done = Die Tasten sind wieder die üblichen.
