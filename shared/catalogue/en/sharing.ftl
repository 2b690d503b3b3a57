sharing-heading = Share
sharing-boast =
    { $isBlackjack ->
        [true]
            { $isPractice ->
                [true] I just won { $won } of play money with a blackjack ({ $cards }) in a practice game of Vegas Blackjack!
               *[false] I just won { $won } of play money with a blackjack ({ $cards }) at the { $table } table in Vegas Blackjack!
            }
       *[false]
            { $isPractice ->
                [true] I just won { $won } of play money with a { $length }-card Charlie ({ $cards }) in a practice game of Vegas Blackjack!
               *[false] I just won { $won } of play money with a { $length }-card Charlie ({ $cards }) at the { $table } table in Vegas Blackjack!
            }
    }
sharing-picture-title = VEGAS BLACKJACK
sharing-picture-caption =
    { $isBlackjack ->
        [true] Blackjack! I won { $won } of play money.
       *[false] { $length }-card Charlie! I won { $won } of play money.
    }
sharing-note =
    { $style ->
        [keys] X and Facebook need a browser. Nothing is posted until you post it there.
       *[gestures] Swipe right or left to choose, up to share, or down to cancel.
    }
sharing-save = Save Picture
    .help = Saves a picture of the hand.
sharing-x = Post on X
    .help = Asks your browser to open X's share page.
    .done = Your system was asked to open X. If no browser opens, share again and choose Copy.
sharing-facebook = Facebook
    .help = Copies this sentence, and asks your browser to open Facebook for you to paste it.
    .done = Your system was asked to open Facebook. The sentence is copied, ready to paste.
sharing-copy = Copy
    .help = Copies this sentence.
    .done = Copied.
sharing-cancel = Cancel
    .help = Keeps it to yourself.

## The lines of a deal's result

sharing-deal-title = Vegas Blackjack, deal { $code }
sharing-deal-result =
    { $leader ->
        [player] Me { $net }, the coach { $coachNet }: I won by { $lead }
        [coach] Me { $net }, the coach { $coachNet }: the coach won by { $lead }
       *[neither] Me { $net }, the coach { $coachNet }: a tie
    }
sharing-daily-title = Vegas Blackjack, Daily Deal { $date } ({ $weekday })
sharing-daily-result = { $score }/100, streak { $streak }
sharing-daily-late = { $score }/100, played late
