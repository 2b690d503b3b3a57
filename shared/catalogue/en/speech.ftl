## How the game's own voice reads the screen

speech-role =
    { $role ->
        [button] button
        [checkbox] checkbox
        [combobox] pop-up menu
        [link] link
        [slider] slider
        [textbox] text field
        [menu] menu
       *[other] { "" }
    }
speech-checked =
    { $checked ->
        [true] checked
       *[false] not checked
    }
speech-empty = empty
speech-dimmed = dimmed
# After a name that ends in a number, the place needs a word before it.
speech-place-in-list =
    { $afterNumber ->
        [true] item { $place } of { $length }
       *[false] { $place } of { $length }
    }
speech-cell = { $heading }: { $text }
speech-window = { $name } window.
speech-menu = { $name } menu.
speech-text = { $name }, text.
speech-space = space
speech-deleted = { $text } deleted
speech-end = end

## Messages

speech-log = Messages
speech-game-frame = Game
speech-no-more =
    { $isOlder ->
        [true] No older message.
       *[false] No newer message.
    }
speech-no-voice =
    { $platform ->
        [mac] This computer has no voice for the game. Add one in System Settings, under Accessibility, Spoken Content, then start the game again.
        [windows] This computer has no voice for the game. Add one in Settings, under Time and Language, Speech, then start the game again.
       *[linux] This computer has no voice for the game. Install the packages speech-dispatcher and speech-dispatcher-espeak-ng, then start the game again.
    }
# There are voices, but none for this language. One of them says .in-english, which is English in every catalogue.
speech-foreign-voice =
    { $platform ->
        [mac] This computer has no English voice, so another is used. Add one in System Settings, under Accessibility, Spoken Content, then start the game again.
        [windows] This computer has no English voice, so another is used. Add one in Settings, under Time and Language, Speech, then start the game again.
       *[linux] This computer has no English voice, so another is used. Add one to speech-dispatcher, then start the game again.
    }
    .in-english = This computer has no English voice. Add one to its speech settings, then start the game again.
# Words that eSpeak misreads, and how to spell them for it, as in: Count = Kaunt, Doc = Dock
speech-for-espeak = { "" }
speech-stopped = This computer's speech has stopped. Start the game again to bring the voice back.
