## The window

lab-title = The Lab
lab-page = Page
    .help = Set up a game and press Run. The other pages show what came of it.
lab-page-setUp = Set-Up
lab-page-results = Results
lab-page-byCount = By Count
lab-page-bankroll = Bankroll
lab-page-bestRamp = Best Ramp
lab-page-compare = Compare
lab-page-plan = Plan
lab-page-indices = Indices
lab-page-trip = Trip
lab-page-ownRate = Your Rate
lab-stop = Stop
    .help = Ends the run early, and keeps its figures so far.
    .dimmed = Nothing is running.
lab-run = Run
    .help = Plays the set-up on fresh shoes. To play meanwhile, click the table or choose Next Window.
lab-running = Running { $rounds }.
    .until-sure = Running until the answer is sure.
lab-was-stopped = The Lab's run was stopped.
lab-stopped-at-once = Stopped before there were any figures.
lab-stopped-after = Stopped after { $rounds }.
lab-done = Done.
lab-finished-elsewhere = The Lab has finished its run.

## Amounts

# $count is in the $unit. $compact is the whole number as the locale shortens it, for a language with other units.
lab-rounds =
    { $unit ->
        [billion] { $compact } rounds
        [million] { $compact } rounds
       *[single] { $count } rounds
    }
lab-hours =
    { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    }
lab-chance-least = under 0.1%
lab-chance-most = over 99.9%
lab-give-or-take = Give or take
lab-with-error = { $value } ± { $error }
    .said = { $value }, give or take { $error }
lab-counts-any = any count
lab-counts-or-less = { $count } or less
lab-counts-or-more = { $count } or more
lab-counts-between = { $from } to { $to }

## Set-Up

lab-game = Game
lab-table = Table
    .help = The rules to play by. To try others, make a table in House Rules.
lab-system = System
    .help = How the cards are counted. Each system keeps its own bets. Your own tags are those in Method and System.
lab-play = Play
    .help = By the chart, the count changes only the bet. With indices, it changes some plays too.
    .chart = By the chart
    .indices = With indices
    .some =
        { $size ->
            [one] With { $size } index
           *[other] With { $size } indices
        }
lab-others = Other players
    .help = They play by the chart, and use up cards. They also slow a real table, so allow fewer rounds an hour.
lab-pace = Rounds an hour
    .help = A full table deals about 60, and a dealer with one player about 200.
lab-bankroll = Bankroll
    .help = All the money that you would set aside to play with, and could bear to lose.
lab-length = Length
    .help = Until sure, a run stops by itself once the error is half a per cent of the win. A hundred times the rounds give a tenth of the error.
    .until-sure = Until sure
lab-game-decks =
    { $decks ->
        [one] { $decks } deck, with { $percent }% dealt.
       *[other] { $decks } decks, with { $percent }% dealt.
    }
lab-game-rules =
    { $hits ->
        [true] Blackjack pays { $odds }, and the dealer hits soft 17.
       *[false] Blackjack pays { $odds }, and the dealer stands on soft 17.
    }
lab-game-limits =
    { $hasMost ->
        [true] Bets from { $least } to { $most }.
       *[false] Bets from { $least } up.
    }
lab-game-start = The running count starts at { $count }.
lab-outside-limits =
    { $side ->
        [under] These bets are outside the limits: { $table } takes none under { $least }.
        [over] These bets are outside the limits: { $table } takes none over { $most }.
       *[both] These bets are outside the limits: { $table } takes none under { $least } or over { $most }.
    }
lab-bets = Bets
    .by =
        { $isTrue ->
            [true] Bets by true count
           *[false] Bets by running count
        }
    .from = From count
    .amount = Bet, in $
    .own = This is your ramp at the table.
lab-lowest = Lowest
    .field = Lowest bet
    .help = What you bet below the first step.
    .counts = any lower
lab-step = Step { $step }
lab-step-count = Step { $step } count
    .help = This step holds from this count, rounded down, until the next.
lab-step-bet = Step { $step } bet
    .help = What you bet from that count up.
lab-add-step = Add Step
    .help = Adds a bet for a higher count.
    .dimmed = A ramp can have { $most } bets at most.
    .done = Added step { $step }: bet { $bet } from a count of { $count }.
lab-remove-step = Remove Step
    .help = Takes away the last step.
    .dimmed = Only the lowest bet is left.
    .done = Removed step { $step }.
lab-usual-bets = Usual Bets
    .help = Fills in a ramp such as books give, for this table and system.
    .done = The usual bets are { $ramp }.
lab-use = Use at Table
    .help = Makes this plan your own when you play. The coach, the chart, the drills and Statistics then go by it.
    .done = At the table you now count with { $system }, and your ramp is { $ramp }.
    .other-cut = This table deals { $table }% of the shoe, and the Lab's figures are for { $plan }%.
    .unjudged = To be held to it, tick Judge my bets in Counter's Training.
lab-count-too-low = "{ $typed }" is too low. Counts run from { $least } to { $most }.
lab-count-not-rising = Counts must rise, and { $count } is not above the { $before } of the step before.
lab-bankroll-too-small = "{ $typed }" is too little. It takes at least 1 to bet.

## Results

lab-shuffling = Shuffling. The first figures are on their way.
lab-no-figures = There are no figures yet. Press Run.
lab-headline =
    { $verdict ->
        [wins] This wins about { $hourly } an hour, and the risk of losing all { $bankroll } is { $risk }.
        [loses] This loses about { $hourly } an hour, so in the end it would take all { $bankroll }.
       *[unclear]
            { $isLoss ->
                [true] Too close to call: a loss of { $hourly } an hour could be chance, when the error is { $error }.
               *[false] Too close to call: a win of { $hourly } an hour could be chance, when the error is { $error }.
            }
    }
lab-so-far = { $percent }% done. So far: { $headline }
lab-changed = No run has played this game yet. Press Run.
lab-reweighed = These bets were worked out from that run, which was made with others.
lab-few-top-bets = The bankroll is only a few top bets, so the risks are rough. The Trip page plays such a case out.
lab-trial-play =
    { $play ->
       *[chart] { $system } by the chart
        [indices] { $system } with indices
    }
lab-trial =
    { $others ->
        [0] { $table }, { lab-trial-play }, alone
        [one] { $table }, { lab-trial-play }, and { $others } other player
       *[other] { $table }, { lab-trial-play }, and { $others } other players
    }
lab-source =
    { $state ->
        [running] Run { $run }: { $trial }. So far, { $rounds }. Betting { $ramp }.
        [stopped] Run { $run }: { $trial }. Stopped after { $rounds }. Betting { $ramp }.
       *[done] Run { $run }: { $trial }. Over { $rounds }. Betting { $ramp }.
    }
lab-figure = { $name }: { $value }.
lab-unknown = Not known
lab-win = Win an hour
    .help = What { $rounds } rounds win on average.
lab-deviation = Standard deviation an hour
    .help = About two hours in three end within this much of the average.
lab-average-bet = Average bet
    .help = The opening bet, before any double or split.
lab-score = SCORE
    .help = What 100 rounds would win with { $bankroll }, if the bets were sized for a 13.5% risk of ruin. Higher is better.
lab-n0 = N0, the long run
    .help = The rounds that it takes for your average win to equal one standard deviation. Lower is better.
    .losing = Never
lab-ruin = Risk of ruin
    .help = The chance of ever losing the whole bankroll, if you play on and never change the bets.
    .losing = Certain

## By Count

lab-count-plot = Plot of the edge by count. { $summary }
    .help = Bars above the line are counts at which you have the edge. Those below show how often each count comes.
lab-your-edge = Your edge
lab-edge = Edge
lab-share = Share of rounds
lab-band = At { $counts }, the edge is { $edge }, give or take { $error }, in { $share } of rounds.
lab-edge-nowhere = No count is clearly in your favour.
lab-edge-everywhere = The edge is yours at every common count.
lab-edge-from =
    { $isTrue ->
        [true] The edge is clearly yours from a true count of { $count }, which is in { $share } of rounds.
       *[false] The edge is clearly yours from a running count of { $count }, which is in { $share } of rounds.
    }
lab-edge-highest = At { $count } or more it is { $edge }.

## Bankroll

lab-look-ahead = Look ahead
    .help = How much play the fan of bankrolls covers.
lab-fan = Likely Bankrolls
lab-fan-plot = Plot of likely bankrolls. { $summary }
    .help = The heavy line is the middle player. Half of all players lie in the dark band, and nine in ten within the fan.
    .title = Likely bankrolls
    .legend = Half end in the dark band, and 9 in 10 within the fan
    .broke = Broke by the end: { $chance }
    .hours = Hours
lab-fan-middle =
    { $isBroke ->
        [true] After { lab-hours }, the middle player is broke.
       *[false] After { lab-hours }, the middle player has { $amount }.
    }
lab-fan-chances = The chance of being behind is { $behind }, and of having gone broke { $broke }.
lab-fan-rough = That is rough, since the win is too close to call.
lab-outlook = After { lab-hours }: unlucky { $low }, middle { $middle }, lucky { $high }. The chance of being behind is { $behind }, and broke { $broke }.
    .after = After
    .unlucky = Unlucky
    .middle = Middle
    .lucky = Lucky
    .behind = Behind
    .note = One player in 20 does worse than the unlucky one, and one in 20 better than the lucky one. Whoever goes broke stays broke.
lab-broke = Broke
    .amount = broke

## Best Ramp

lab-spread = Spread
    .help = The most times that your smallest bet may go into your largest. A wide spread wins more, and is sooner noticed.
    .value = 1 to { $spread }
lab-risk = Risk of ruin
    .help = The greatest chance that you would take of losing the whole bankroll.
lab-ramp-waiting = The best ramp is worked out when the run ends.
lab-ramp-needs-run = Press Run first. The best ramp is worked out from a run of this very game and plan.
lab-ramp-cannot-win = No ramp wins here with a spread of 1 to { $spread }, within the table's limits. Try a wider spread, or a better table.
lab-ramp-needs-more = { $bankroll } is too small a bankroll. With bets from { $least }, a risk of { $risk } takes about { $needed }.
lab-ramp-unclear = Too close to call: what the best ramp seems to win could be chance. Make a longer run, or try a wider spread.
lab-ramp-wins = The best ramp wins about { $hourly } an hour, give or take { $error }, and its risk of ruin is { $risk }.
lab-ramp-step = At { $counts }: { $bet }.
lab-ramp-leave = Leave the shoe
lab-ramp-sit-out = Sit out
lab-ramp-bet = Bet
lab-ramp-source = Worked out from run { $run }: { $trial }, over { $rounds }.
lab-try = Try This Ramp
    .help = Puts these bets in the set-up, and runs them on fresh shoes.
    .dimmed = There is no ramp to try.

## Compare

lab-needs-two = It takes two runs to compare. Make one, change the set-up, and press Run again.
lab-first = First
lab-second = Second
lab-runs-kept = The Lab keeps your latest twelve runs.
lab-run-number = Run { $run }
lab-run-choice = Run { $run }, { $system }, { $table }
lab-in-both = { $name }, in both: { $value }.
# "Run 1: 20" would put two numbers together.
lab-in-each = { $name }. First: { $first }. Second: { $second }.
lab-same-run = Choose two different runs.
lab-difference =
    { $isClear ->
        [true] Run { $run } does better by { $gap } an hour, give or take { $error }, which is more than chance.
       *[false] Too close to call: the two differ by { $gap } an hour, give or take { $error }, which could be chance.
    }
lab-both-lose = Both lose.
lab-same-risk =
    { $isClear ->
        [true] For the same risk, run { $run } wins more: its SCORE is higher.
       *[false] For the same risk, neither is clearly better.
    }

## Plan

lab-see-plan = The Plan page has more to these bets.
lab-never = Never
lab-counting = The shoe
lab-dealt = Dealt
    .help = How much of the shoe is dealt before a shuffle. Little matters more to a counter.
lab-deck-step = Decks left
    .help = How nearly you judge the decks that are left, to make a true count.
    .option =
        { $quarters ->
            [0] To the card
            [1] To a quarter
            [2] To a half
           *[other] To a whole
        }
lab-rounding = True count
    .help = What you make of a true count that is not whole.
    .option =
        { $rounding ->
            [nearest] To the nearest
            [truncate] Towards zero
           *[down] Rounded down
        }
lab-seat = Your seat
lab-leave-at = Leave at
    .help = At this count or lower, you walk away to a fresh shoe. The time that takes is not counted.
lab-sit-out = Sit out below
    .help = Below this count you watch and bet nothing. Those rounds still count in the hour.
lab-more-hands = More hands from
    .help = From this count up, you make the ramp's bet on each of several hands.
lab-hands = Hands
    .help = How many hands you then play.
lab-plan-bets = You bet { $ramp }.
lab-leaves-at-once = Every shoe starts at { $count }, so you would never play. Leave at a lower count.
lab-too-few-seats = A table has { $seats } seats. Play fewer hands, or have fewer other players.

## Indices

lab-learn = Learn
    .help = The indices that you know. Every other hand is played by the chart.
    .own = My own choice
    .best =
        { $size ->
            [0] None
           *[other] The best { $size }
        }
    .all = All { $size }
lab-indices = Indices, best first
    .help = Each with what it wins an hour, at this table and with your bets.
lab-indices-win =
    { $learnt ->
        [0] You know none. All { $all } would add about { $most } an hour.
       *[other] You know { $learnt } of { $all }, which adds about { $hourly } an hour. All would add { $most }.
    }
lab-index-row =
    { $isKnown ->
        [true] { $index } Wins { $hourly }.
       *[false] Not learnt. { $index } Would win { $hourly }.
    }
lab-index-known = I know this one
    .help = Puts the index that is chosen in your plan, or takes it out.
lab-index-count = At a count of
    .help = The count that you know this index by. Its worth in the list stays that of the best count.

## Trip

lab-trip-hours = Hours
    .help = How long you will be at the tables, in all.
    .fault = Give a number from 0.01 to { $most }.
lab-trip-goal = Goal
    .help = What you hope to be ahead by, in dollars.
lab-trip-cash = Cash
    .help = What you will really take, in dollars. Leave it empty to take what is advised.
lab-trip-risk = Risk
    .help = How often you could bear to be short of a bet. It sets the cash to carry.
lab-trip-waiting = This is worked out when the run ends.
lab-trip-playing = Playing the trip out.
lab-trip-carry = For { lab-hours }, carry { $carry }.
lab-trip-chances = With { $cash }, the chance of losing it all is { $lose }, and of being { $goal } ahead at some time is { $reach }.
lab-trip-average =
    { $isLoss ->
        [true] On average the trip loses { $win }, and two trips in three end within { $swing } of that.
       *[false] On average the trip wins { $win }, and two trips in three end within { $swing } of that.
    }
lab-trip-over-bankroll = The cash to carry is more than your whole bankroll of { $bankroll }.
lab-trip-meaning = The cash to carry covers every bet in all but { $risk } of trips.
lab-trip-played = That is only a few top bets, so { $trips } trips were played out. Each chance is give or take { $error }.
lab-trip-formula = That is many top bets, so the chances are from a formula.
lab-trip-save = Save as Page
    .help = Saves one page to print, with the cash, the ramp, when to leave, and your indices.
lab-sheet-title = A trip to { $table }
lab-sheet-cash = Cash
lab-sheet-decks =
    { $quarters ->
        [0] Divide by the decks left, as nearly as you can.
        [1] Divide by the decks left, to a quarter of a deck.
        [2] Divide by the decks left, to half a deck.
       *[other] Divide by the decks left, to a whole deck.
    }
lab-sheet-rounding =
    { $rounding ->
        [nearest] Round to the nearest.
        [truncate] Drop any fraction.
       *[down] Round down.
    }
lab-sheet-no-indices = Play every hand by the chart, and never insure.
lab-sheet-order =
    { $isByWorth ->
        [true] The most valuable come first. Play every other hand by the chart.
       *[false] Play every other hand by the chart.
    }
lab-sheet-some = These are the best { $some } of your { $all }.
lab-sheet-key = H 2 S means hit below a count of 2, and stand from 2 up. D is double, P is split and R is surrender. One in brackets holds with no better play open.
lab-sheet-short =
    { $cards ->
        [0] { $row } v { $up }: { $index }
       *[other] { $row } of { $cards } cards v { $up }: { $index }
    }

## Your Rate

lab-own-reading = Reading your record.
lab-own-too-short = Your record is too short to tell. It takes { $fewest } rounds at { $table } while you count with this system, and { $fewestRaised } of them at counts where this plan raises its bet. So far you have { $rounds }, and { $raised }. Press Use at Table, tick Judge my bets in Counter's Training, and play.
lab-own-plan =
    { $isLoss ->
        [true] Your plan loses { $hourly } an hour.
       *[false] Your plan wins { $hourly } an hour.
    }
lab-own-played =
    { $isLoss ->
        [true] As you play it, you lose { $hourly }, give or take { $error }.
       *[false] As you play it, you win { $hourly }, give or take { $error }.
    }
lab-own-dearest = This habit costs most, at { $hourly } an hour: { $habit }.
lab-own-faultless = No habit of yours costs anything.
lab-own-source = From your latest { $rounds } rounds of counting at { $table }. Only your choices count, and not how the cards fell.
lab-habit =
    { $kind ->
        [tooLittle] you bet less than your plan does
        [tooMuch] you bet more than your plan does
        [hands] you play another number of hands than your plan does
       *[staying] you stay in shoes that your plan leaves
    }
lab-habit-play =
    { $isInsurance ->
        [true] you { $action } where your plan would { $planned }
       *[false] with { $hand }, you { $action } where your plan would { $planned }
    }
lab-habit-row = { CAPITALISED($habit) }. That costs { $hourly } an hour, give or take { $error }. Times seen: { $times }.
    .habit = Habit
    .times = Times
    .cost = Cost an hour
lab-own-drill = Drill the Dearest
    .help = Opens a drill of the habit that costs you most.
    .dimmed = The drills go by your own plan at the open table. Sit at this table, and press Use at Table first.

## The table of figures in Help

lab-meanings = What it means
    .figure = Figure
    .win = What an hour of play wins on average. With a minus sign, it loses.
    .deviation = The size of the luck. About two hours in three end within this much of the average. See how it dwarfs the win.
    .average-bet = Your opening bet, over good counts and bad.
    .score = What 100 rounds would win with a bankroll of { $bankroll }, if your bets were scaled to a 13.5% risk of ruin. Betting more all round does not raise it, so it is the fair way to compare games. A losing game has none.
    .n0-name = N0
    .n0 = Say "N zero". The rounds that it takes for your average win to catch up with one standard deviation. Even then, about one player in six is behind.
    .ruin = The chance of ever losing the whole bankroll, if you play on for good, spend none of your winnings and never change the bets.
    .error = The standard error: even a long run has a little luck in it. The truth lies within one error about two times in three. The Lab calls nothing a win, a loss or a difference until it is three errors clear.
