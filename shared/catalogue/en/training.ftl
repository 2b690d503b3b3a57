training-notes = Notes
training-practice-note = During a practice game, no answer goes on your record.
training-right = Right.
training-wrong = Wrong.
training-score = { $right } of { $answered } right.

## At the table

training-ramp-after =
    { $leaves ->
        [true] Coach: at { $count } your plan leaves this shoe.
       *[false] Coach: at { $count } your ramp bets { $wanted }, not { $bet }.
    }
training-ramp-before =
    { $leaves ->
        [true] Wait: at { $count } your plan leaves this shoe. Leave This Shoe is in the Coach menu, under Counting Cards. To stay, deal again.
       *[false] Wait: at { $count } your ramp bets { $wanted }, not { $bet }. To go ahead, deal again.
    }
training-more-hands = Coach: your plan plays { $hands } hands at this count.
training-count-check = Count Check
    .question = Before I deal: what is the running count?
    .right = Right: { $count }.
    .go-on = Now bet and deal.
training-running-count = Count
    .help = Type the running count here.
training-check-count = Check
    .help = Tells you whether your count is right.
training-count-is =
    { $isRight ->
        [true] Right: the count is { $count }.
       *[false] Wrong: the count is { $count }, not { $answer }.
    }

## The Counting Drill

training-introduction = Start from 0. Count { $tags }.
training-length = Cards
    .help = How many cards the next deal has. A whole deck keeps two back, and at your own pace it is timed.
    .option =
        { $cards ->
            [52] Whole Deck
           *[other] { $cards }
        }
training-pairs = In pairs
    .help = Turns two cards at once, so that you learn to let a high and a low one cancel.
training-deck-time = The deck took you { $seconds } seconds.
    .best =
        { $isNew ->
            [true] That is your best of this sitting.
           *[false] Your best of this sitting is { $best }.
        }
training-pace = Pace
    .help = How long each card stays. At your own pace, Enter deals the next.
    .option =
        { $seconds ->
            [0] My Own
            [one] { $seconds } Second
           *[other] { $seconds } Seconds
        }
training-start = Start
    .help = Deals new cards, counting from 0.
training-go-on = Go On
    .help = Deals the rest of the cards.
training-next-card = Next Card
    .help = Deals one more card.
training-pause = Pause
    .help = Holds the deal until you go on.
training-paused = Paused.
training-paused-by-itself = The Counting Drill is paused.
training-card-of = Card { $card } of { $cards }
training-cards = { $cards } cards
training-what-is-the-count = What is the count?
training-how-to-answer =
    { $style ->
        [keys] { "" }
       *[gestures] Swipe up or down to set it, then double tap.
    }
training-drill-count = Count
    .help = Type the count here when you are asked for it.
training-working = The count after each card: { $steps }.
    .step = { $card } gives { $count }

## Drills of play

training-task =
    { $method ->
        [chart] Choose the best play with a fresh shoe at { $table }.
        [count] Choose the play that your count calls for at { $table }.
       *[perfect] Choose the best play for the cards that are left, or else with a fresh shoe, at { $table }.
    }
training-index-task = Choose the play that { $system } calls for at { $table }.
training-answer-with =
    { $style ->
        [gestures] Answer with the table's gestures. Hold one finger to be asked again.
       *[keys]
            { $hasGestures ->
                [true] Answer with the table's keys or gestures. { KEY("status") } asks again.
               *[false] Answer with the table's keys. { KEY("status") } asks again.
            }
    }
training-common-case = Many players get the present hand wrong.
training-habit = This is one of the habits that cost you most.
training-top-index = This is one of the indices that gain most.
training-own-mistake =
    { $count ->
        [1] You have got the present hand wrong once at the table, at a cost of { $cost }.
       *[other] You have got the present hand wrong { $count } times at the table, at a cost of { $cost }.
    }
training-drill-table = Drill table
training-question =
    { $afterSplit ->
        [true] After a split, you have { $cards }. Dealer shows { $up }.
       *[false] You have { $cards }. Dealer shows { $up }.
    }
training-insurance = Insurance?
training-no-doubling = No doubling.
training-caption =
    { $afterSplit ->
        [true] After a split: { $total }
       *[false] You: { $total }
    }
training-choices = { CAPITALISED($choices) }?
    .choice =
        { $action ->
            [hit] hit
            [stand] stand
            [double] double
            [split] split
            [surrender] surrender
            [insure] insure
           *[decline] decline
        }
training-not-allowed = Not with this hand.
training-answer-help = Gives this answer. So does { $key }.
training-how-to-close =
    { $canSplit ->
        [true] To close the window, swipe right, and then swipe down with 2 fingers.
       *[false] To close the window, swipe down with 2 fingers.
    }
training-last-answer = Last answer:
training-correction = With { $hand }, { $play }.
training-given-up = Your way gives up { $cost } on a bet of { $bet }.
training-learnt =
    { $all ->
        [one]
            { $learnt ->
                [0] One hand to learn.
               *[other] You have learnt the one hand that you got wrong.
            }
       *[other] You have learnt { $learnt } of the { $all } hands that you got wrong.
    }

## Drills with a number for an answer

training-answer-field-help = Type your answer here.
training-check = Check
    .help = Tells you whether you are right, and asks another.
training-true-count-quiz = True Count Drill
    .introduction =
        { $rounding ->
            [nearest] Divide the running count by the decks left, and round to the nearest: 3.5 gives 4, and minus 3.5 gives minus 3.
            [truncate] Divide the running count by the decks left, and drop the fraction: 3.5 gives 3, and minus 3.5 gives minus 3.
           *[down] Divide the running count by the decks left, and round down: 3.5 gives 3, and minus 3.5 gives minus 4.
        }
    .question =
        { $decks ->
            [one] Running count { $running }, with { $decks } deck left. True count?
           *[other] Running count { $running }, with { $decks } decks left. True count?
        }
    .working =
        { $isRounded ->
            [true] { CAPITALISED($running) } over { $decks } is { $exact }, which rounds to { $answer }.
           *[false] { CAPITALISED($running) } over { $decks } is { $exact }.
        }
training-bet-quiz = Betting Drill
    .introduction =
        { $asksHands ->
            [true] Give the number of hands that your plan plays, or 0 where it sits out or leaves.
           *[false] Give your plan's bet on each hand, or 0 where it sits out or leaves.
        }
    .label = Your answer
    .question =
        { $decks ->
            [one] Running count { $running }, with { $decks } deck left.
           *[other] Running count { $running }, with { $decks } decks left.
        }
    .asks =
        { $asksHands ->
            [true] How many hands?
           *[false] Your bet?
        }
    .working =
        { $does ->
            [leaves] At { $count } your plan leaves the shoe.
            [sits] At { $count } your plan sits out.
           *[bets] At { $count } your plan bets { $bet }.
        }
training-decks-left-quiz = Decks Left Drill
    .introduction =
        { $decks ->
            [one] The shoe had { $decks } deck. { $within } By eye, go by the discards. By ear, reckon on 19 hands to a deck, the dealer's among them.
           *[other] The shoe had { $decks } decks. { $within } By eye, go by the discards. By ear, reckon on 19 hands to a deck, the dealer's among them.
        }
    .within =
        { $quarters ->
            [1] Judge how many are left, to within a quarter of a deck.
            [2] Judge how many are left, to within half a deck.
           *[other] Judge how many are left, to within a deck.
        }
    .question =
        { $rounds ->
            [one]
                { $players ->
                    [one] { $rounds } round gone, with { $players } player and the dealer. Decks left?
                   *[other] { $rounds } round gone, with { $players } players and the dealer. Decks left?
                }
           *[other]
                { $players ->
                    [one] { $rounds } rounds gone, with { $players } player and the dealer. Decks left?
                   *[other] { $rounds } rounds gone, with { $players } players and the dealer. Decks left?
                }
        }
    .working =
        { $dealt ->
            [one]
                { $decks ->
                    [one] { $dealt } card had gone, which left { $left } of { $decks } deck.
                   *[other] { $dealt } card had gone, which left { $left } of { $decks } decks.
                }
           *[other]
                { $decks ->
                    [one] { $dealt } cards had gone, which left { $left } of { $decks } deck.
                   *[other] { $dealt } cards had gone, which left { $left } of { $decks } decks.
                }
        }
    .tray =
        { $decks ->
            [1] Discards, from one deck
           *[other] Discards, from { $decks } decks
        }

## Counter's Training

training-count-checks = Ask me for the count
    .help = Now and then, the dealer asks for the running count before dealing.
    .option =
        { $often ->
            [never] Never
            [seldom] Seldom
           *[often] Often
        }
training-judge-bets = Judge my bets
    .help = The coach tells you when a bet is not the one that your ramp calls for.
training-as-in-casino = As in a casino
    .help = Until a round is over, no total is shown or said. A discard tray takes the place of the number of cards left.
training-no-ramp = You count by { $system }. To have your bets judged, first make a ramp in the Lab.
training-ramp = You count by { $system }, and your ramp is { $ramp }.
training-counting-drill = Counting Drill
    .help = Deals cards at your pace and asks for the count.
    .asks = The running count of a run of cards.
training-decks-left = Decks Left
    .help = Asks you to judge how many decks are left.
    .asks = How many decks are left: by eye from the discards, or by ear from the rounds gone.
training-true-count = True Count
    .help = Asks you to turn running counts into true ones.
    .asks = The running count divided by the decks left. KO has no need of this drill or the last.
training-index-drill = Index Drill
    .help = Asks the indices that gain most at this table.
    .asks = The top indices, each just above or just below its count. Answer with the table's keys.
training-drill = Drill
    .asks = What it asks
training-skill =
    { $skill ->
        [tableCount] Count at the table
        [bets] Bets by your ramp
        [cards] Counting Drill
        [trueCount] True count
        [decksLeft] Decks left
       *[indices] Indices
    }
training-progress = Progress
    .skill = Right answers
    .latest = Latest day
    .before = Before
    .days = Day by day
    .score = { $percent }% of { $asked }
    .untried = Not tried
    .row =
        { $isTried ->
            [true] { $skill }: { $score } right on your latest day.
           *[false] { $skill }: not yet tried.
        }
    .earlier =
        { $days ->
            [one] { $score } on the { $days } day before.
           *[other] { $score } on the { $days } days before.
        }
