window-close = Schließen
    .help = Klicke hier oder drücke Escape, um dieses Fenster zu schließen.
window-zoom = Zoomen
    .help = Klicke hier, um das Fenster so groß wie möglich zu machen, und noch einmal, um es zurückzustellen.
window-title-bar-help = Die Titelleiste. Zieh daran, um das Fenster zu bewegen.
window-grow-box-help = Das Größenfeld. Zieh daran, um die Größe des Fensters zu ändern.
window-menu-bar = Menüleiste
window-menu-help = Das Menü { $menu }. Klicke darauf, oder drücke { $key } und nimm die Pfeiltasten.
window-submenu-help = Öffnet ein weiteres Menü.
window-clock = { $hour }:{ NUMBER($minute, minimumIntegerDigits: 2) } Uhr
    .hours = 24
    .help = Die Uhrzeit. Ein echtes Casino würde sie dir nie zeigen.
window-field-label = { $label }:
window-dimmed = Inaktiv: { $why }
window-key-phrases = Drücke _, drücke _, Taste _
window-cancel = Abbrechen
    .help = Schließt dieses Fenster und ändert nichts.
window-leave-as-is = Abbrechen
    .help = Lässt alles, wie es ist.
window-go-ahead-help = Führt es aus. Das lässt sich nicht widerrufen.
window-discard = Ungesicherte Änderungen
    .question = Deine Änderungen im Fenster { $window } verwerfen?
    .action = Verwerfen
window-not-saved = Nicht gesichert
    .question = Das Spiel lässt sich nicht sichern, weil { common-disk-cause }. Wenn du jetzt beendest, geht alles Ungesicherte verloren. Um es zu behalten, brich ab, behebe das Problem und beende dann.
    .action = Doch beenden
window-closed = { $window } geschlossen.
window-resized =
    { $how ->
        [zoomedIn] Vergrößert.
        [zoomedOut] Verkleinert.
        [fullScreenOn] Vollbild ein.
       *[fullScreenOff] Vollbild aus.
    }
window-balloons = Erklärungen
window-curtain-is-down = Der Bildschirmvorhang ist zu. Drücke { KEY("curtain") }, um ihn zu öffnen.
window-lift-curtain = Vorhang auf
window-how-to-lift-curtain =
    { $style ->
        [keys] Drücke { KEY("curtain") }, um ihn zu öffnen.
       *[gestures] Zum Öffnen { $gesture }.
    }
window-icon-about = Vegas
window-icon-help = Bitte lesen
window-icon-statistics = Statistik
window-icon-newGame = Von vorn
window-open-icon = Zum Öffnen doppelklicken.
window-icon-tour = Die Tour
window-icon-dailyDeal = Tagespartie
window-icon-stars = { $stars }/{ $most } Sterne
window-icon-streak =
    { $days ->
        [0] Heute neu
       *[other]
            { $isDone ->
                [true] Serie { $days }
               *[false] Serie { $days }…
            }
    }
