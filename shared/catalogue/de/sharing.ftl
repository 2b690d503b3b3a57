sharing-heading = Weitersagen
sharing-boast =
    Ich habe gerade { $isPractice ->
        [true] in einem Probespiel von Vegas Blackjack
       *[false] in Vegas Blackjack am Tisch { $table }
    } mit einem { $isBlackjack ->
        [true] Blackjack
       *[false] { $length }-Karten-Charlie
    } ({ $cards }) { $won } Spielgeld gewonnen!
sharing-picture-title = VEGAS BLACKJACK
sharing-picture-caption =
    { $isBlackjack ->
        [true] Blackjack! { $won } Spielgeld gewonnen.
       *[false] { $length }-Karten-Charlie! { $won } Spielgeld gewonnen.
    }
sharing-note =
    { $style ->
        [keys] X und Facebook brauchen einen Browser. Gepostet wird erst, wenn du es dort tust.
       *[gestures] Wische zum Wählen nach rechts oder links, zum Weitersagen nach oben und zum Abbrechen nach unten.
    }
sharing-save = Bild sichern
    .help = Sichert ein Bild der Hand.
sharing-x = Auf X posten
    .help = Bittet deinen Browser, die Seite zum Posten auf X zu öffnen.
    .done = Dein System soll X öffnen. Geht kein Browser auf, wähle noch einmal Weitersagen und dann Kopieren.
sharing-facebook = Facebook
    .help = Kopiert diesen Satz und bittet deinen Browser, Facebook zu öffnen, damit du ihn dort einfügst.
    .done = Dein System soll Facebook öffnen. Der Satz liegt in der Zwischenablage.
sharing-copy = Kopieren
    .help = Kopiert diesen Satz.
    .done = Kopiert.
sharing-cancel = Abbrechen
    .help = Du behältst es für dich.
sharing-deal-title = Vegas Blackjack, Partie { $code }
sharing-deal-result =
    { $leader ->
        [player] Ich { $net }, der Coach { $coachNet }: Ich gewinne mit { $lead } Vorsprung
        [coach] Ich { $net }, der Coach { $coachNet }: Der Coach gewinnt mit { $lead } Vorsprung
       *[neither] Ich { $net }, der Coach { $coachNet }: Gleichstand
    }
sharing-daily-title = Vegas Blackjack, Tagespartie { $date } ({ $weekday })
sharing-daily-result = { $score }/100, Serie { $streak }
sharing-daily-late = { $score }/100, nachgeholt
