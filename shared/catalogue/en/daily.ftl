# The Daily Deal. A $play is a verb, as in "stand".

daily-name =
    { $isFirst ->
        [true] Daily Deal, { $day }
       *[false] Daily Deal again, { $day }
    }
daily-hand = Hand { $round } of { $rounds }
daily-score = Score { $score }
daily-next-hand =
    { $hand ->
        [10] Last hand.
       *[other] Hand { $hand }.
    }
daily-points = Hands answered: { $answered }. Right: { $right }.
daily-how-again = To hear the table again, press { KEY("count") } or swipe right with 2 fingers.
daily-glance-choose = Choose the best play. The score is for the choice, and not for the cards.
daily-glance-next = Press { KEY("deal") } for the next hand.

## The day's table

daily-table = The day's table
    .heading = { $weekday }'s table
daily-decks =
    { $decks ->
        [1] One deck.
       *[other] { $decks } decks.
    }
daily-gone = Gone from the deck: { $cards }.
daily-gone-cards =
    { $value ->
        [1] the aces
        [2] the twos
        [3] the threes
        [4] the fours
        [5] the fives
        [6] the sixes
        [7] the sevens
        [8] the eights
        [9] the nines
       *[10] { $count } of the sixteen tens
    }
daily-twist-hitsSoft17 = The dealer hits soft 17.
    .cause = The usual chart says to { $play }, but this dealer hits soft 17.
daily-twist-noDoubleAfterSplit = No doubling after a split.
    .cause = The usual chart says to { $play }, but here you cannot double after a split.
daily-twist-noPeek = No peek: a blackjack takes every stake.
    .cause = The usual chart says to { $play }, but this dealer has not peeked, and may yet have blackjack.
daily-twist-surrender = You may surrender.
    .cause = The usual chart says to { $play }, but this table has surrender.
daily-twist-earlySurrender = Early surrender, and no peek.
    .cause = The usual chart says to { $play }, but this dealer may yet have blackjack, and surrender escapes it.
daily-twist-fiveCards = Five cards always win.
    .cause = The usual chart says to { $play }, but here five cards always win.
daily-twist-sixCards = Six cards always win.
    .cause = The usual chart says to { $play }, but here six cards always win.
daily-twist-doubleWins = Every win pays 2 to 1.
    .cause = The usual chart says to { $play }, but here every win pays 2 to 1, which rewards a bigger stake.
daily-cause-gone = The usual chart says to { $play }, but the cards that are gone change that: { $tens } of the rest count 10, where 31% is usual.
daily-cause-decks =
    { $decks ->
        [1] The usual chart says to { $play }, but in one deck the cards on the table change that.
       *[other] The usual chart says to { $play }, but these very cards and rules change that.
    }

## After a choice

daily-verdict =
    { $isRight ->
        [true] Right, for { $points } points.
       *[false]
            { $points ->
                [0] It was better to { $play }. No points.
                [one] It was better to { $play }. One point.
               *[other] It was better to { $play }. You get { $points } points.
            }
    }
daily-averages = On average, { $outcomes }.
    .outcome =
        { $result ->
            [won] { $play } wins { $amount }
            [lost] { $play } loses { $amount }
           *[pushed] { $play } breaks even
        }
daily-playing =
    { $action ->
       *[hit] hitting
        [stand] standing
        [double] doubling
        [split] splitting
        [surrender] surrendering
    }

## The scorecard

daily-scorecard = Scorecard
daily-result = You scored { $score } out of 100.
daily-streak =
    { $kind ->
        [practice] This try was for practice. Your first one stands.
        [late] It is marked as late, and is not part of a streak.
       *[counts]
            { $streak ->
                [one] Your streak is { $streak } day.
               *[other] Your streak is { $streak } days.
            }
    }
daily-chart-would = The usual six-deck chart would have scored { $score }.
daily-last-hand = Last hand: { $verdict }
daily-ending-review =
    { $style ->
        [keys] To review the hands, press { KEY("surrender") }.
       *[gestures] Review the Hands is in the Coach menu.
    }
daily-review = The day's hands
    .hand = Hand { $hand }: { $cards }, against { $up }
    .chose = You { $play }.

## In the Calendar

daily-day-unplayed =
    { $isToday ->
        [true] Not played yet.
       *[false] Not played. You can play it late.
    }
daily-day-waits =
    { $isLate ->
        [true] Begun late, with { $answered } of the hands answered.
       *[false] Unfinished, with { $answered } of the hands answered.
    }
    .short = Begun
daily-day-old-waits = Unfinished: twenty rounds against the coach.
daily-day-played =
    { $isLate ->
        [true] Played late, for { $score } points.
       *[false] You scored { $score }.
    }
    .short =
        { $isLate ->
            [true] { $score } late
           *[false] { $score }
        }
daily-played-out =
    { $result ->
        [won] The hand won.
        [lost] The hand lost.
       *[pushed] The hand broke even.
    }
daily-why-not =
    { $rival ->
        [double]
            { $best ->
                [hit] Doubling { $matchUp } stakes twice as much, and gives up any further card.
               *[stand] As it is, { $matchUp } does better than twice the stake on whatever one card makes of it.
            }
        [split] Splitting stakes a second bet, and two hands that each start with { common-a-card } do worse here than the one you have.
       *[surrender] Played on, { $matchUp } loses less than the half bet that surrender costs.
    }
