## Windows and menus

window-close = Close
    .help = Click here, or press Esc, to close this window.
window-zoom = Zoom
    .help = Click here to make the window as large as it can be, and again to put it back.
window-title-bar-help = The title bar. Drag it to move the window.
window-grow-box-help = The grow box. Drag it to change the window's size.
window-menu-bar = Menu bar
window-menu-help = The { $menu } menu. Click it, or press { $key } and use the arrow keys.
window-submenu-help = Opens a further menu.
# .hours is 12 or 24, for the kind of clock that gives $hour.
window-clock =
    { $isMorning ->
        [true] { $hour }:{ NUMBER($minute, minimumIntegerDigits: 2) } AM
       *[false] { $hour }:{ NUMBER($minute, minimumIntegerDigits: 2) } PM
    }
    .hours = 12
    .help = The time. A real casino would never show you one.
window-field-label = { $label }:
window-dimmed = Dimmed: { $why }
# A capital letter that stands where one of these phrases has _ is drawn as a key.
window-key-phrases = Press _, press _

## Questions

window-cancel = Cancel
    .help = Closes this window and changes nothing.
window-leave-as-is = Cancel
    .help = Leaves everything as it is.
window-go-ahead-help = Goes ahead. This cannot be undone.
window-discard = Unsaved Changes
    .question = Discard the changes that you have made in { $window }?
    .action = Discard
window-not-saved = Not Saved
    .question = The game cannot be saved, because { common-disk-cause }. If you quit now, you will lose all that has not been saved. To keep it, cancel, put that right, and quit again.
    .action = Quit Anyway
window-closed = { $window } closed.

## The desktop

window-resized =
    { $how ->
        [zoomedIn] Zoomed in.
        [zoomedOut] Zoomed out.
        [fullScreenOn] Full screen on.
       *[fullScreenOff] Full screen off.
    }
window-balloons = Balloons
window-curtain-is-down = The screen curtain is down. Press { KEY("curtain") } to lift it.
window-lift-curtain = Lift the Curtain
window-how-to-lift-curtain =
    { $style ->
        [keys] Press { KEY("curtain") } to lift it.
       *[gestures] To lift it, { $gesture }.
    }
window-icon-about = Vegas
window-icon-help = Read Me
window-icon-statistics = Statistics
window-icon-newGame = Start Over
window-open-icon = Double-click to open.

## What the challenges' icons show. There is room for about 12 letters.

window-icon-tour = The Tour
window-icon-dailyDeal = Daily Deal
window-icon-stars = { $stars }/{ $most } stars
window-icon-streak =
    { $days ->
        [0] New today
       *[other]
            { $isDone ->
                [true] Streak { $days }
               *[false] Streak { $days }…
            }
    }
