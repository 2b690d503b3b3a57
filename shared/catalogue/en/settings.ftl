settings-look = Look and sound
settings-speech = Speech
settings-coach = Coach
settings-language = Language
    .help = The language that the game is written and spoken in. The keys stay where they are.
settings-animation = Animation
    .help = How quickly cards and chips move.
settings-pace = Dealer's pace
    .help = How long the dealer waits between cards. It is always instant if your system asks for reduced motion.
settings-speed =
    { $speed ->
        [none] None
        [slow] Slow
        [normal] Normal
        [fast] Fast
       *[instant] Instant
    }
settings-soundVolume = Sounds
    .help = How loud the cards, chips and results are.
settings-level =
    { $percent ->
        [0] Off
       *[other] { $percent }%
    }
settings-currency = Currency
    .help = What the chips at the Blindfold table are counted in.
    .option =
        { $currency ->
            [region] By region
            [USD] Dollars
            [GBP] Pounds
           *[EUR] Euros
        }
settings-gesture-play = Gesture Play at this table
settings-verbosity = Length
    .help = Brief gives totals alone. Full adds the suits, and what you can do next.
    .option =
        { $verbosity ->
            [brief] Brief
            [normal] Normal
           *[full] Full
        }
settings-voice = Voice
    .help = Which of this computer's voices the game uses.
    .default = System default
settings-speechRate = Rate
    .help = How fast the game's own voice speaks.
settings-speechPitch = Pitch
    .help = How high the game's own voice is.
settings-speechVolume = Volume
    .help = How loud the game's own voice is.
settings-method = Advice
    .help = Your method. A full shoe is the chart, this shoe is perfect play, and the count goes by its indices.
    .option =
        { $method ->
            [chart] Full shoe
            [perfect] This shoe
           *[count] The count
        }
settings-warnings = Warnings
    .help = Whether the coach tells you what a mistake costs, before you make it or after.
    .option =
        { $warnings ->
            [off] Off
            [before] Before
           *[after] After
        }
settings-try-voice = Try the Voice
    .help = Says a sample.
settings-sample = Ace and King. Blackjack! You won { $amount }.
settings-done = Done
    .help = Closes this window. Your changes are already saved.

## What the keys for speech say

settings-adjusted =
    { $setting ->
        [speechRate]
            { $end ->
                [most] Rate { $percent }%, the most.
                [least] Rate { $percent }%, the least.
               *[neither] Rate { $percent }%.
            }
       *[speechVolume]
            { $end ->
                [most] Volume { $percent }%, the most.
                [least] Volume { $percent }%, the least.
               *[neither] Volume { $percent }%.
            }
    }
settings-for-own-voice = This is for the game's own voice.
settings-length =
    { $verbosity ->
        [brief] Brief messages.
        [normal] Normal messages.
       *[full] Full messages.
    }
settings-voice-on =
    { $isMode ->
        [true] Play by Ear on.
       *[false] Voice on.
    }
settings-voice-off =
    { $isMode ->
        [true]
            { $style ->
                [keys] Play by Ear off. Press { KEY("ownVoice") } to bring the voice back.
               *[gestures] Play by Ear off. Hold two fingers to bring it back.
            }
       *[false]
            { $style ->
                [keys] Voice off. Press { KEY("ownVoice") } to bring it back.
               *[gestures] Voice off. Hold two fingers to bring it back.
            }
    }

## In the Tour's casinos

settings-casinos = On the Tour
settings-musicVolume = Music
    .help = The tune that each casino plays as you come in.
settings-roomVolume = Room
    .help = The quiet sound of the casino around you.
settings-remarks = Table talk
    .help = The dealer and the other players make a remark now and then.

## Changing the keys

settings-keys = Commands
    .help = Each command of the table, with its key.
    .note = Choose a command and press Change, and then its new key. Help and the prompts will follow.
    .row = { $command }: { $key }
    .press = Press the new key for { $command }, or Escape to leave it. Any gesture leaves it too.
    .changed = { $command } is now { $key }.
    .kept = The key is as it was.
    .clash = { CAPITALISED($key) } is already { $other }. Press another key, or Escape.
    .reserved = { $key } is kept for the menus and windows. Press a letter, a digit or a sign, or Escape.
settings-change-key = Change
    .help = Waits for this command's new key.
settings-usual-keys = Usual Keys
    .help = Puts every key back as it was at first.
    .already = All the keys are the usual ones.
    .done = The keys are the usual ones again.
