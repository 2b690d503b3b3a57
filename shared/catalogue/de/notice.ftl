notice-heading = Hinweis
notice-ok = OK
    .help = Schließt diesen Hinweis. Escape tut das auch.
notice-untouched = Er bleibt unangetastet. Du kannst spielen, aber es wird nichts gesichert.
notice-saveIsNewer = Dein Spielstand stammt aus einer neueren Version von Vegas Blackjack. { notice-untouched }
notice-saveUnreadable = Dein Spielstand ließ sich nicht lesen, weil { common-disk-cause }. { notice-untouched }
notice-saveNotSetAside = Dein Spielstand ist beschädigt und ließ sich nicht beiseitelegen, weil { common-disk-cause }. { notice-untouched }
notice-cannotSave = Das Spiel lässt sich nicht sichern, weil { common-disk-cause }. Dein letzter guter Spielstand ist in Sicherheit. Du kannst weiterspielen. Gesichert wird, sobald es wieder geht.
notice-savingAgain = Das Spiel wird wieder gesichert.
notice-save-damaged =
    Dein Spielstand war beschädigt: { $damage ->
        [empty] Er ist leer.
        [garbled] Er ist abgeschnitten oder unleserlich.
        [oversized] Er ist größer als die erlaubten 4 Megabyte.
       *[shape] Der Eintrag „{ $place }“ fehlt oder ist falsch.
    } Die Datei wurde im Datenordner beiseitegelegt.
notice-save-missing = Dein Spielstand fehlte.
notice-backup =
    { $backup ->
        [good] Es geht mit der Sicherungskopie weiter.
        [damaged] Die Sicherungskopie war beschädigt und wurde beiseitegelegt. Ohne sie beginnt ein neues Spiel.
       *[missing] Da es keine Sicherungskopie gibt, beginnt ein neues Spiel.
    }
notice-settings-reset =
    { $count ->
        [one] Eine gesicherte Einstellung hatte einen ungültigen Wert und wurde zurückgesetzt: { $names }.
       *[other] Einige gesicherte Einstellungen hatten ungültige Werte und wurden zurückgesetzt: { $names }.
    }
notice-outboxDamaged = Dein Spielstand enthält eine Runde oder ein Geschenk, das sich nicht lesen lässt und deshalb im Verlauf fehlen kann. Dein Geld ist unverändert, und eine Kopie des Spielstands liegt im Datenordner.
notice-rounds-wait = Du kannst weiterspielen: Deine Runden warten im Spielstand.
notice-cannotRecord = Dein Verlauf lässt sich nicht schreiben, weil { common-disk-cause }. { notice-rounds-wait }
notice-recordIsNewer = Dein Verlauf stammt aus einer neueren Version von Vegas Blackjack und bleibt unangetastet. { notice-rounds-wait }
notice-recordStopped = Dein Verlauf lässt sich wegen eines Fehlers im Spiel nicht schreiben. { notice-rounds-wait }
notice-recordingAgain = Dein Verlauf wird wieder geschrieben.
notice-drillsDamaged = Dein bisheriger Fortschritt in den Übungen ist beschädigt und ließ sich nicht übernehmen. Die Datei liegt im Datenordner.
notice-historyTorn = Die letzte Zeile deines Verlaufs war abgeschnitten und wird übersprungen. Alle anderen Runden bleiben erhalten.
notice-historyMismatch = Dein Verlauf passt nicht zum Geld in deinem Spielstand: Es fehlen Runden, oder er stammt von einem anderen Tag oder aus einer anderen Kopie. Aus ihm wurde nichts entfernt, und er setzt bei deinem jetzigen Geld neu an.
notice-salvaged =
    { $kept ->
        [0] Dein Verlauf war beschädigt, und keine Runde ließ sich daraus lesen.
        [one] Dein Verlauf war beschädigt. Eine Runde wurde daraus gerettet.
       *[other] Dein Verlauf war beschädigt. { $kept } Runden wurden daraus gerettet.
    }
notice-rounds-lost =
    { $lost ->
        [one]
            { $naming ->
                [noneOfThem] Eine Runde ließ sich nicht lesen.
                [all] Eine Runde ließ sich nicht lesen: { $rounds }.
               *[some] Eine Runde ließ sich nicht lesen, und zwar { $rounds }.
            }
       *[other]
            { $naming ->
                [noneOfThem] { $lost } Runden ließen sich nicht lesen.
                [all] { $lost } Runden ließen sich nicht lesen: { $rounds }.
               *[some] { $lost } Runden ließen sich nicht lesen, darunter { $rounds }.
            }
    }
    .round = Runde { $number } vom { $day }
notice-progress-lost = Ein Teil deines Fortschritts in den Übungen oder im Training ist verloren.
notice-damaged-file-kept = Dein Geld ist unverändert, und die beschädigte Datei liegt als { $file } im Datenordner.
notice-windowRedrawn = Das Fenster musste neu gezeichnet werden. Dein Spiel ist, wie du es verlassen hast.
notice-internalError = Im Spiel ist etwas schiefgegangen. Dein Spielstand ist in Sicherheit.
notice-setting =
    { $name ->
        [animation] Animation
        [pace] Dealer-Tempo
        [soundVolume] Lautstärke der Töne
        [blackAndWhite] Schwarzweiß
        [largePrint] Großdruck
        [curtain] Vorhang
        [balloons] Erklärungen
        [ownVoice] Spielstimme
        [playByEar] Spiel nach Gehör
        [lessonOffered] Einführung angeboten
        [voice] Stimme
        [speechRate] Sprechtempo
        [speechPitch] Tonhöhe
        [speechVolume] Lautstärke der Stimme
        [verbosity] Länge der Meldungen
        [gesturePlay] Gesten-Spiel
        [mouseGestures] Mausgesten
        [currency] Währung
        [coach] Coach
        [method] Methode
        [warnings] Warnungen
        [system] System
        [ownTags] eigene Zählwerte
        [ramps] Staffeln
        [countChecks] Count abfragen
        [judgeBets] Einsätze prüfen
        [registeredTo] Registrierung
        [openTable] offener Tisch
       *[other] { $name }
    }
