## The offer

guide-offer = New to blackjack? Press { KEY("guidedHand") } for a guided hand.
guide-show-me = Show Me
guide-offer-by-ear =
    { $style ->
        [keys] For a guided hand that teaches the keys, press { KEY("guidedHand") }. To skip it, press Escape.
       *[gestures] For a guided hand that teaches the gestures, double tap. To skip it, swipe down with 2 fingers.
    }
guide-skipped =
    { $style ->
        [keys] Skipped. The Help menu has it. For what you can do now, press { KEY("whatNow") }.
       *[gestures] Skipped. The Help menu has it. For what you can do now, swipe right and back with 2 fingers.
    }

## The lesson

guide-started =
    { $style ->
        [keys] Guided hand, in a practice game. To stop, press Escape.
       *[gestures] Guided hand, in a practice game. To stop, swipe down with 2 fingers.
    }
guide-not-this-time = Not this time.
guide-stop = Stop
guide-finish = Finish
guide-how =
    { $style ->
        [keys] Press { $how }.
       *[gestures] { CAPITALISED($how) }.
    }
guide-click-or-press =
    { $command ->
        [chip5] Click the { BEFORE_NOUN($chip) } chip, or press { $key }.
        [repeatBet] Click Repeat, or press { $key }.
        [deal] Click DEAL, or press { $key }.
        [hit] Click HIT, or press { $key }.
        [stand] Click STAND, or press { $key }.
        [double] Click DOUBLE, or press { $key }.
        [split] Click SPLIT, or press { $key }.
       *[other] Click No, or press { $key }.
    }
guide-first-bet = Every round starts with a bet. Put down { $chip }.
guide-same-bet = Make the same bet again.
guide-deal = Your chips are on the bet line. Now for the cards. Each counts its number, a Jack, Queen or King counts 10, and an Ace counts 11, or 1 if that is better for you.
guide-hit = The aim is to end nearer 21 than the dealer, without going over. Your 5 and 4 make only 9, so take another.
guide-stand = That makes 19. Another card would most likely take you over 21, so stop here.
guide-first-result = Your 19 beat the dealer's 17, so you won as much as you bet.
guide-double = You have 11 against a weak 6. Doubling puts down a second bet, for exactly one more card.
guide-cannot-double = With 11 you would double your bet for one last card, but you have too little left. Take a card anyway.
guide-second-result = The dealer must take a card on 16, and went bust.
guide-insurance = Insurance is a side bet that the dealer has blackjack. It loses in the long run, so say no.
guide-split = A pair can be split into two hands, for a second bet.
guide-cannot-split = You would split this pair, but you have too little left for a second bet. Stand.
guide-first-split-hand = You play each hand in turn. Stand on this one.
guide-second-split-hand = Stand on this one too.
guide-play-again = Now play again.
guide-one-more = There is one more move to learn.
guide-summary =
    { $isByEar ->
        [true] That is the game. The Help menu has this lesson again.
       *[false] That is the game: bet, then hit, stand or double.
    }
guide-still-practice = This is still a practice game.
guide-leave =
    { $style ->
        [keys]
            { $isByEar ->
                [true] For the real table, press { KEY("guidedHand") }.
               *[false] For the real table, click Finish, or press { KEY("guidedHand") }.
            }
       *[gestures] For the real table, swipe down with 2 fingers.
    }

## The keys and gestures that the lesson by ear has the player try

guide-try-chip = Now for a bet. Add { $chip }.
guide-try-status = Whenever you lose track, have the table read.
guide-try-total = Ask for just your total.
guide-try-up-card = Ask for the dealer's up card.
guide-try-last-message = If you miss something, have it said again.
guide-try-bet = Ask for your bet.
guide-try-advice = When in doubt, ask the coach.
guide-try-what-now = Anywhere in the game, you can ask what to do now.
guide-try-result = Ask for the outcome of the last round.
guide-try-bankroll = Ask how much money you have.
guide-try-curtain = The screen curtain keeps your game to yourself. Try it.
guide-try-curtain-again = Now put it back as it was.
guide-try-menus = Last come the menus, which have every command.
# A step is left out for a style that has no words here.
guide-menu-next =
    { $style ->
        [keys] { "" }
       *[gestures] Go to the next menu. Swipe right.
    }
guide-menu-previous =
    { $style ->
        [keys] { "" }
       *[gestures] Go back to the one before. Swipe left.
    }
guide-menu-press =
    { $style ->
        [keys] Open it. Press Enter.
       *[gestures] Open it. Double tap.
    }
guide-menu-less =
    { $style ->
        [keys] Go down the list. Press Down Arrow.
       *[gestures] Go down the list. Swipe down.
    }
guide-menu-back =
    { $style ->
        [keys] { "" }
       *[gestures] Windows work in the same way. Close the menu. Swipe down with 2 fingers.
    }
guide-menu-leave =
    { $style ->
        [keys] Go back to the table. Press Escape.
       *[gestures] Go back to the table. Swipe down with 2 fingers again.
    }
guide-offer-blindfold =
    { $style ->
        [keys] The Blindfold table is made for playing by ear. To go there, press { KEY("insure") }.
       *[gestures] The Blindfold table is made for playing by ear. To go there, double tap.
    }
