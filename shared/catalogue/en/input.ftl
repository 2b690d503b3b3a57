## Keys

# As a key is written in menus and Help.
input-key =
    { $key ->
        [ArrowUp] Up
        [ArrowDown] Down
        [ArrowLeft] Left
        [ArrowRight] Right
        [PageUp] Page Up
        [PageDown] Page Down
        [Space] Space
        [Enter] Enter
        [Escape] Escape
        [Backspace] Backspace
        [Ctrl] Ctrl
        [Control] Control
        [Command] Command
        [Meta] Command
        [Fn] Fn
       *[other] { $key }
    }
# As it is said. "Up" alone might be a swipe, and a voice skips a sign that stands alone.
input-spoken-key =
    { $key ->
        [ArrowUp] Up Arrow
        [ArrowDown] Down Arrow
        [ArrowLeft] Left Arrow
        [ArrowRight] Right Arrow
        [question] question mark
        [stop] full stop
        [comma] comma
        [plus] plus
        [equals] equals
        [minus] minus
        [slash] slash
        [backslash] backslash
        [semicolon] semicolon
        [apostrophe] apostrophe
        [open] left bracket
        [close] right bracket
        [star] star
       *[other] { input-key }
    }

## Gestures

input-motion =
    { $motion ->
       *[tap] tap
        [doubleTap] double tap
        [tripleTap] triple tap
        [shake] shake
        [up] swipe up
        [down] swipe down
        [left] swipe left
        [right] swipe right
        [upAndBack] swipe up and back
        [leftAndBack] swipe left and back
        [rightAndBack] swipe right and back
    }
input-gesture =
    { $fingers ->
        [1] { input-motion }
       *[other] { input-motion } with { $fingers } fingers
    }
input-hold =
    { $fingers ->
        [1] hold one finger
       *[other] hold { $fingers } fingers
    }
input-unclear = That was not clear. Tap quickly, hold longer, or swipe further.
input-invitation = To play by ear, hold two fingers on the screen for a second.
input-unused = { CAPITALISED($gesture) } does nothing now.
input-at-the-table = You are at the table.
input-no-further = No more that way.
input-dimmed = Dimmed.

## What a key or a gesture does

input-phase =
    { $phase ->
        [betting] While betting
        [insurance] When insurance is offered
        [playing] In a hand
       *[over] When the round is over
    }
input-in-phase = { input-phase }: { $command }
input-move =
    { $move ->
        [next] Next
        [previous] Previous
        [more] More, or up a list
        [less] Less, or down a list
        [press] Press
       *[back] Back, or close
    }

## How to work the control that has the focus

input-on-menu-title =
    { $style ->
        [keys] Down Arrow opens it. Left and Right Arrow go to the other menus. Escape leaves them.
       *[gestures] Double tap to open it. Swipe right or left for the other menus.
    }
input-on-menu-item =
    { $style ->
        [keys] Enter chooses it. Up and Down Arrow go to the others. Escape leaves the menus.
       *[gestures] Double tap to choose it. Swipe right or left for the others.
    }
input-on-checkbox =
    { $style ->
        [keys] Space changes it.
       *[gestures] Double tap to change it.
    }
input-on-button =
    { $style ->
        [keys] Space presses it.
       *[gestures] Double tap to press it.
    }
input-on-stepper =
    { $style ->
        [keys] Up and Down Arrow change it.
       *[gestures] Swipe up or down to change it.
    }
input-on-field =
    { $style ->
        [keys] Type here.
       *[gestures] You can leave this as it is.
    }
input-on-list =
    { $style ->
        [keys] Up and Down Arrow choose, and Enter goes on.
       *[gestures] Swipe down or up to choose, and double tap to go on.
    }
input-on-grid =
    { $style ->
        [keys] The arrow keys move from cell to cell.
       *[gestures] Swipe any way to move from cell to cell, until the row ends.
    }
input-on-text =
    { $style ->
        [keys] Up and Down Arrow step through it.
       *[gestures] Swipe down or up to step through it.
    }
input-in-window =
    { $style ->
        [keys] Tab goes to the other controls. Escape closes the window.
       *[gestures] Swipe right or left for the other controls. To close the window, swipe down with 2 fingers.
    }
input-in-menus =
    { $style ->
        [keys] { "" }
       *[gestures] To go back, swipe down with 2 fingers.
    }
input-unused-key = { CAPITALISED($key) } does nothing now.
