## Trophies

challenge-trophy-blackjack = The Natural
    .how = Win with a blackjack
challenge-trophy-double = Double Duty
    .how = Win a doubled hand
challenge-trophy-split = Divide and Conquer
    .how = Split, and win every hand
challenge-trophy-charlie = Good Old Charlie
    .how = Make a Charlie
challenge-trophy-sevens = Lucky Sevens
    .how = Make 21 of three sevens
challenge-trophy-threeHands = Hat Trick
    .how = Take three seats, and win every hand
challenge-trophy-fiveWins = Hot Streak
    .how = Win five rounds with no loss between
challenge-trophy-firstGoal = On the Road
    .how = Reach a goal on the Tour
challenge-trophy-flawless = By the Book
    .how = End a visit with no mistake and no help
challenge-trophy-wholeTour = Grand Tour
    .how = Reach the goal at every casino
challenge-trophy-beatCoach = Giant Killer
    .how = Score 100 in a weekend's Daily Deal
challenge-trophy-week = The Regular
    .how = Finish the Daily Deal seven days running
challenge-trophy-tenWins = Struck by Lightning
    .how = Win ten rounds with no loss between
challenge-trophy-allStars = Star Turn
    .how = Earn every star on the Tour
challenge-trophy-month = Once in a Moon
    .how = Finish the Daily Deal 30 days running
challenge-trophy-fiftyDays = Old Hand
    .how = Finish the Daily Deal on 50 days
challenge-choose-cardBack = Card back
    .help = For every table that has no cards of its own.
challenge-choose-desktop = Desktop
    .help = The pattern behind the windows.
challenge-shelf = The shelf
    .backs = Earn { $stars } stars at a casino, and you may use its card back anywhere.
    .pattern = The next desktop pattern comes with { $trophies } trophies.
    .summary = You have won { $won } of the { $all } trophies. Practice games win none, and nor does a hand that you misplay.
    .trophy =
        { $isWon ->
            [true] { $name }. { $how }. Won on { $day }.
           *[false] { $name }. { $how }. Not won yet.
        }

## A visit

challenge-round = Round { $round } of { $rounds }
challenge-goal = Goal { $goal }
challenge-opened = { $casino } is open.
challenge-tour-done = That is the whole Tour!
challenge-end-of-visit = End of the visit

challenge-go-on = Go On


## The Tour's window

challenge-casinos = Casinos
    .help = Each opens when you reach the goal at the one before.
    .item =
        { $isShut ->
            [true] { $casino }, shut
           *[false]
                { $stars ->
                    [one] { $casino }, { $stars } star
                   *[other] { $casino }, { $stars } stars
                }
        }
challenge-lesson =
    { $casino ->
        [tour-saloon] A fair game, and a good place to learn the chart. With a hard 13 or more, stand when the dealer shows a small card, up to a 6. Against the rest, keep drawing until you have 17. The Strategy Chart, in the Coach menu, has every case.
        [tour-gold] One deck looks like a bargain, until you read the felt. A blackjack pays 6 to 5, which is { $paid } on a { BEFORE_NOUN($bet) } bet instead of { $fair }. That one rule costs you more than all the extra decks in town.
        [tour-sabot] The dealer does not look for blackjack until you have played, and then takes all your stakes. So do not double, or split eights, against a ten or an ace.
        [tour-riverboat] Five cards that do not bust always win. With four cards that make 15 or less, take another, even against a card that you would usually stand on.
        [tour-flag] You can surrender before the dealer looks for blackjack. Half a bet is a fair price for getting out of most stiff hands against a ten or an ace, so give up gladly.
        [tour-deck] One deck, dealt deep, at 3 to 2: this one is worth counting. Ask for the count before each bet. Wait while it is low, and make your big bets when it is high.
       *[other] { "" }
    }
challenge-not-now = Not Now
    .help = Closes this window.
challenge-visit = Visit
    .help = Takes you to this casino.
challenge-ok = OK
    .help = Closes this window.

## High Scores

challenge-scores = The best visits
    .title = Vegas Blackjack Hall of Fame
    .place = Place
    .name = Name
    .casino = Casino
    .date = Date
    .score = Score
    .rank = { $place }.
    .stranger = A Stranger
    .none = No scores yet. Each visit that makes its goal on the Tour earns one.
    .register = Register, in the spade menu, to have your name put up.

## A deal

challenge-deal-name = Deal { $code }
challenge-lead =
    { $leader ->
        [player] { $lead } ahead of the coach
        [coach] { $lead } behind the coach
       *[neither] Level with the coach
    }
challenge-you-are =
    { $leader ->
        [player] You are { $lead } ahead of the coach.
        [coach] You are { $lead } behind the coach.
       *[neither] You are level with the coach.
    }
challenge-winner =
    { $leader ->
        [player] You beat the coach by { $lead }.
        [coach] The coach beat you by { $lead }.
       *[neither] You tied with the coach.
    }
challenge-played-best = You played as well as it can be played.
challenge-skill-and-luck =
    { $wasUnlucky ->
        [true] Your play was worth { $cost } less than the coach's, and luck cost you { $luck }.
       *[false] Your play was worth { $cost } less than the coach's, and luck gave you { $luck }.
    }
challenge-skill-and-luck-briefly = Skill { $skill }, luck { $luck }
# $play is as in "hit" or "stood".
challenge-repeated-play =
    { $times ->
        [1] { $play }
        [2] { $play } twice
       *[other] { $play } { $times } times
    }
challenge-coachs-round =
    { $result ->
        [won] The coach { $plays }, and won { $amount }.
        [lost] The coach { $plays }, and lost { $amount }.
       *[pushed] The coach { $plays }, and broke even.
    }
challenge-coachs-net = Coach { $amount }
challenge-last-round = That was the last round.
challenge-rounds-to-go = There are { $rounds } rounds to go.
challenge-end-of-deal = End of the deal
challenge-copied = The result is copied, ready to paste.
# The .words are offered as codes, each with a number. They should be easy to say to a friend.
challenge-code = Code
    .help = Capitals make no difference.
    .note = Any word or date is a deal of twenty rounds. A friend who uses the same code gets the same cards.
    .words = ace, joker, lucky, neon, oasis, velvet, cactus, marble
challenge-play-code = Play
    .help = Opens the deal of this code.

## The Calendar

challenge-today = Today: { $verdict }
challenge-streak =
    { $present ->
        [one] Your streak is { $present } day, and your longest is { $longest }.
       *[other] Your streak is { $present } days, and your longest is { $longest }.
    }
challenge-tie = Tie

## The map

challenge-begun = Your visit is under way, with { $played } of { $rounds } rounds played.
    .short = { $played }/{ $rounds }

## The card at the end

challenge-marks = Rounds better than the coach: { $better }. Rounds worse: { $worse }.
    .key = Each round beside the coach's: + better, = the same, - worse.
challenge-ending-unsigned = Your score has no name on it yet.
challenge-sign = Sign It
challenge-next =
    { $next ->
       *[onward] Go On…
        [again] Try Again
        [calendar] Calendar
        [code] Another Deal…
        [tournament] Another Tournament…
    }
challenge-next-purpose =
    { $next ->
       *[onward] To go on
        [again] To try again
        [calendar] For the Calendar
        [code] For another deal
        [tournament] For another tournament
    }
challenge-ending-next =
    { $style ->
        [keys] { challenge-next-purpose }, press { KEY("deal") }.
       *[gestures] { challenge-next-purpose }, swipe up.
    }
challenge-ending-review =
    { $style ->
        [keys] To review your mistakes, press { KEY("surrender") }.
       *[gestures] Review My Mistakes is in the Coach menu.
    }
challenge-ending-sign =
    { $style ->
        [keys] To put your name on the score, press { KEY("insure") }.
       *[gestures] To put your name on the score, choose Register in the first menu.
    }

## A visit's goal and stars

challenge-poster = About this casino
    .goal =
        { $atEnd ->
            [true] Start with { $start }, and have { $goal } or more when { $rounds } rounds are up.
           *[false] Turn { $start } into { $goal } within { $rounds } rounds.
        }
    .rules = The rules: { $rules }.
    .bets = Bets run from { $least } up to { $most }. You sit with { $company }.
challenge-hold-the-goal = You must hold the goal when the rounds are up.
challenge-reminder =
    { $side ->
        [short]
            { $rounds ->
                [one] You need { $amount } more, in { $rounds } round.
               *[other] You need { $amount } more, in { $rounds } rounds.
            }
        [over]
            { $rounds ->
                [one] You are { $amount } over the goal, with one round to go.
               *[other] You are { $amount } over the goal, with { $rounds } rounds to go.
            }
       *[level]
            { $rounds ->
                [one] You are just at the goal, with one round to go.
               *[other] You are just at the goal, with { $rounds } rounds to go.
            }
    }
challenge-visit-end =
    { $end ->
        [goal] You reached the goal!
        [broke] You are out of money.
        [short] The goal is out of reach.
       *[time] Your rounds are up.
    }
challenge-visit-stars =
    { $stars ->
        [0] You earn no star.
        [one] You earn one star.
       *[other] You earn { $stars } stars.
    }
challenge-visit-score = Your score is { $score }.
challenge-helped =
    { $helped ->
        [one] One choice had the coach's help, and earned nothing.
       *[other] The coach helped with { $helped } choices, which earned nothing.
    }
challenge-worst-bet =
    { $points ->
        [one] Your dearest bet was { $bet } in round { $round }, where { $best } was best. It cost one point of your chance.
       *[other] Your dearest bet was { $bet } in round { $round }, where { $best } was best. It cost { $points } points of your chance.
    }
challenge-ending-visit =
    { $rounds ->
        [one] { $money } after { $rounds } round.
       *[other] { $money } after { $rounds } rounds.
    }
challenge-star-goal =
    { $isWon ->
        [true] You reached { $goal }.
       *[false] The goal was { $goal }.
    }
challenge-star-rule =
    { $isTooFew ->
        [true] A star needs { $least } or more.
       *[false] Nine in ten earns a star.
    }

## Deals and days that have been played

challenge-coachs-plays = The coach { $plays }
challenge-recent = Recent codes
    .help = Choose one to go on with it, or to play it again.
    .begun = { $code }: { $played } of the rounds played.
    .finished = { $code }: { $verdict }
challenge-days = Days played
    .help = Choose today or any earlier day. The arrow keys move a day at a time.
challenge-day-left = Your try of { $day } is unfinished, and your streak waits for it.
challenge-chosen-day = { $day }: { $verdict }
challenge-month = Month
    .help = Each day that you have played shows its score.
challenge-copy-today = Copy Result
    .help = Copies this day's result, in a few lines that give no card away.
    .unfinished = Finish this day's deal first.
challenge-play-today = Play
    .help = Opens this day's deal. Only the first try counts.
    .again = Play Again
    .finish = Finish
challenge-chance =
    { $isInPlay ->
        [true] Chance was { $chance }
       *[false] Chance { $chance }
    }
challenge-right-plays =
    { $all ->
        [one] You made { $right } of { $all } decision right.
       *[other] You made { $right } of { $all } decisions right.
    }
    .unhelped = Right with no help: { $right } of your { $all } plays.
challenge-good-bets =
    { $all ->
        [one] You sized { $right } of { $all } bet well.
       *[other] You sized { $right } of { $all } bets well.
    }
    .unhelped = Good with no help: { $right } of your { $all } bets.
