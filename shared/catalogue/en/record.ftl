## Clearing, exporting and importing

record-clear-question = Erase the history, statistics and drills of every table? You keep your money and any hand in play. You can undo this until you quit.
    .help = Goes ahead. Undo Clear Record, in the File menu, brings it all back until you quit.
record-cleared = The record is cleared. Your money is as it was. Until you quit, the File menu can undo this.
record-restored = The record is back.
record-export-has-semicolons = It has semicolons and decimal commas.
record-export-lacks =
    { $rounds ->
        [one] It lacks { $rounds } round that could not be brought into the record.
       *[other] It lacks { $rounds } rounds that could not be brought into the record.
    }
record-importing = Importing
    .bar = Hand history
    .progress = Your hand history: { $percent }% so far.
    .begun = Your hand history is being moved to a new file. You can play meanwhile.
    .done = Your hand history has been moved.

## Why the figures may fall short

record-reading = Reading your hand history: { $percent }% so far.
record-waiting =
    { $rounds ->
        [one] This leaves out { $rounds } round that could not be written yet.
       *[other] This leaves out { $rounds } rounds that could not be written yet.
    }
record-skipped =
    { $count ->
        [1] One line of your hand history could not be read, and was skipped: line { $lines }.
       *[other] { $count } lines of your hand history could not be read, and were skipped: lines { $lines }.
    }
    .more = { $count } more
record-try-again = Try Again

## History

record-any = Any
record-deleted-table = { $table } (deleted)
record-filter-table = Table
    .help = Lists the rounds of one table.
record-filter-days = Date
    .help = Lists the rounds of the last few days, or of one month.
    .option =
        { $span ->
            [today] Today
            [yesterday] Yesterday
            [week] Last 7 Days
           *[month] Last 30 Days
        }
record-filter-result = Result
    .help = Lists the rounds that you won, lost or came out of even.
    .option =
        { $result ->
            [won] Won
            [lost] Lost
           *[pushed] Pushed
        }
record-filter-mistakes = Play
    .help = Lists the rounds with a mistake, or those without.
    .option =
        { $hasMistakes ->
            [true] With Mistakes
           *[false] No Mistakes
        }
record-matches =
    { $rounds ->
        [0]
            { $hasAny ->
                [true] No rounds match.
               *[false] No rounds are on record yet.
            }
        [one] { $rounds } round.
       *[other] { $rounds } rounds.
    }
record-none-yet = Each round that you finish is kept, except in practice games.
record-rounds = Rounds
    .help = Your rounds, latest first. Double-click one, or press Enter, to replay it.
record-column =
    { $column ->
        [round] Round
        [when] When
        [table] Table
        [you] You
        [dealer] Dealer
        [bet] Bet
        [net] Net
       *[wrong] Wrong
    }
# $time is the time of day or, in another year, the year.
record-when = { $day } { $time }
record-jump =
    { $to ->
        [newest] Newest
        [newer] Newer
        [older] Older
       *[oldest] Oldest
    }
    .help =
        { $to ->
            [newest] Scrolls to the newest round.
            [newer] Scrolls to newer rounds, { $rows } at a time.
            [older] Scrolls to older rounds, { $rows } at a time.
           *[oldest] Scrolls to the oldest round.
        }
record-no-further =
    { $isNewer ->
        [true] There are no newer rounds.
       *[false] There are no older rounds.
    }
record-replay = Replay
    .help = Goes through the chosen round step by step, with the coach's verdicts.
    .none = There is no round to replay.

## A round

record-total =
    { $end ->
        [blackjack] blackjack
        [bust] { $points } bust
        [charlie] { $points } Charlie
        [surrender] { $points } surrendered
       *[other] { $points }
    }
record-round =
    { $result ->
        [won] Round { $number }: won { $amount }. You { $hands }, dealer { $dealer }.
        [lost] Round { $number }: lost { $amount }. You { $hands }, dealer { $dealer }.
       *[pushed] Round { $number }: broke even. You { $hands }, dealer { $dealer }.
    }
record-mistakes =
    { $count ->
        [one] { $count } mistake.
       *[other] { $count } mistakes.
    }
# It has no full stop, since the row's place in the list is read next.
record-setting =
    { $spots ->
        [1] Bet { $bet } at { $table }, { $day }, { $time }
       *[other] Bet { $bet } on each of { $spots } hands at { $table }, { $day }, { $time }
    }

## Replay

record-this-step = This step
record-step = Step { $step } of { $steps }
record-about-round = Round { $number }. { $setting }.
record-next = Next
    .help = Goes on a step. So does Right Arrow.
record-back = Back
    .help = Goes back a step. So does Left Arrow.
record-done = Done
    .help = Goes back to the History.
record-first-step = This is the first step.
record-last-step = This is the end of the round.
record-replay-closed = Replay was closed, because the record has changed.
# $hand is 0 if the player had only one.
record-caption =
    { $hand ->
        [0] You: { $total }
       *[other] Hand { $hand }: { $total }
    }
record-faced =
    { $hands ->
        [1] You had { $cards }. Dealer shows { $up }. You { $play }.
       *[other] Hand { $hand } of { $hands } had { $cards }. Dealer shows { $up }. You { $play }.
    }
record-hand-ended =
    { $hand ->
        [0]
            { $isBlackjack ->
                [true] You had { $cards }, { $total }.
               *[false] You had { $cards }, total { $total }.
            }
       *[other]
            { $isBlackjack ->
                [true] Hand { $hand } had { $cards }, { $total }.
               *[false] Hand { $hand } had { $cards }, total { $total }.
            }
    }
record-dealer-ended =
    { $isBlackjack ->
        [true] Dealer had { $cards }, { $total }.
       *[false] Dealer had { $cards }, total { $total }.
    }
record-other-had = { $name } had { $cards }.
record-insurance-result =
    { $result ->
        [won] Insurance won { $amount }.
        [lost] Insurance lost { $amount }.
       *[pushed] Insurance broke even.
    }
record-result =
    { $isSum ->
        [true]
            { $result ->
                [won] In all, you won { $amount }.
                [lost] In all, you lost { $amount }.
               *[pushed] In all, you broke even.
            }
       *[false]
            { $result ->
                [won] You won { $amount }.
                [lost] You lost { $amount }.
               *[pushed] You broke even.
            }
    }
record-mistake =
    { $isByCount ->
        [true] A mistake at { $count }: it was better to { $play }, by { $cost } on average.
       *[false] A mistake: it was better to { $play }, by { $cost } on average.
    }
record-right-by-index = The right play at { $count }: { $rule }.
record-right-by-shoe =
    { $beatsChart ->
        [true] No mistake: with these very cards and a full shoe you would { $play }, but the cards left were on your side.
       *[false] No mistake: with a full shoe you would { $play }, but the cards left were on your side.
    }
record-right-by-chart = Right by the chart, though with these very cards it is better to { $play }.
record-right-unless-perfect = The right play, though with a perfect memory for cards you would { $play }.
record-right = The right play.
record-average = { $play } { $amount }

## Statistics

record-figures = Figures
record-table = Table
    .help = Each table has its own statistics.
record-period = Period
    .help = Today runs from midnight.
    .option =
        { $period ->
            [allTime] All Time
           *[today] Today
        }
record-no-rounds =
    { $isToday ->
        [true] No rounds are on record at this table today.
       *[false] No rounds are on record at this table.
    }
record-net =
    { $result ->
        [won]
            { $rounds ->
                [one]
                    { $isToday ->
                        [true] You won { $amount } in { $rounds } round today.
                       *[false] You won { $amount } in { $rounds } round.
                    }
               *[other]
                    { $isToday ->
                        [true] You won { $amount } in { $rounds } rounds today.
                       *[false] You won { $amount } in { $rounds } rounds.
                    }
            }
        [lost]
            { $rounds ->
                [one]
                    { $isToday ->
                        [true] You lost { $amount } in { $rounds } round today.
                       *[false] You lost { $amount } in { $rounds } round.
                    }
               *[other]
                    { $isToday ->
                        [true] You lost { $amount } in { $rounds } rounds today.
                       *[false] You lost { $amount } in { $rounds } rounds.
                    }
            }
       *[pushed]
            { $rounds ->
                [one]
                    { $isToday ->
                        [true] You broke even in { $rounds } round today.
                       *[false] You broke even in { $rounds } round.
                    }
               *[other]
                    { $isToday ->
                        [true] You broke even in { $rounds } rounds today.
                       *[false] You broke even in { $rounds } rounds.
                    }
            }
    }
# What a part of the result did, for the two sentences that follow.
record-effect =
    { $result ->
        [won] gave you { $amount }
        [lost] cost you { $amount }
       *[pushed] cost you nothing
    }
record-parts =
    { $whose ->
        [house]
            { $fortune ->
                [won] The house edge { $edge }, mistakes { $mistakes }, and good luck { $luck }.
                [lost] The house edge { $edge }, mistakes { $mistakes }, and bad luck { $luck }.
               *[pushed] The house edge { $edge }, mistakes { $mistakes }, and luck { $luck }.
            }
        [table]
            { $fortune ->
                [won] This table's edge { $edge }, mistakes { $mistakes }, and good luck { $luck }.
                [lost] This table's edge { $edge }, mistakes { $mistakes }, and bad luck { $luck }.
               *[pushed] This table's edge { $edge }, mistakes { $mistakes }, and luck { $luck }.
            }
       *[player]
            { $fortune ->
                [won] Your own edge { $edge }, mistakes { $mistakes }, and good luck { $luck }.
                [lost] Your own edge { $edge }, mistakes { $mistakes }, and bad luck { $luck }.
               *[pushed] Your own edge { $edge }, mistakes { $mistakes }, and luck { $luck }.
            }
    }
record-sources = As part of that edge, the timing of your bets { $betting } and playing by the count { $deviating }.
record-off-ramp =
    { $bets ->
        [one] Among the mistakes, { $bets } bet off your ramp { $cost }.
       *[other] Among the mistakes, { $bets } bets off your ramp { $cost }.
    }
record-bet-off-ramp =
    { $costs ->
        [true] The bet was a mistake: your ramp called for { $planned }, and the difference cost { $cost } on average.
       *[false] The bet was a mistake: your ramp called for { $planned }. It cost nothing on average, but your plan's risk no longer holds.
    }
record-luck-lately = Only your latest { $rounds } rounds can be set beside other players' luck.
record-how-lucky =
    { $rarity ->
        [ordinary] That is ordinary luck.
        [uncommon]
            { $isGood ->
                [true] That is a good run: about 1 player in { $oneIn } is so lucky.
               *[false] That is a bad run: about 1 player in { $oneIn } is so unlucky.
            }
        [rare]
            { $isGood ->
                [true] That is rare luck: only about 1 player in { $oneIn } is so lucky.
               *[false] That is rare luck: only about 1 player in { $oneIn } is so unlucky.
            }
       *[rarest]
            { $isGood ->
                [true] That is very rare: fewer than 1 player in { $oneIn } is so lucky.
               *[false] That is very rare: fewer than 1 player in { $oneIn } is so unlucky.
            }
    }
record-section-money = Money
record-section-rounds = Rounds
record-section-play = Play
record-section-edge = What Counting Did
record-edge = House edge
    .help = What your bets were worth, on average, with what your counting gained.
    .meaning = What your bets were worth, on average. Whether the shoes ran rich or poor is luck, but raising your bet for a rich one counts here. At a generous table, or for a good counter, it is in your favour.
record-mistakes-cost = Mistakes
    .help = What your wrong decisions gave up, on average, with any bets off a ramp of yours.
    .meaning = For each wrong decision, how much less it was worth than the play that your method gives, on average. A mistake counts even when the hand wins.
record-luck = Luck
    .help = The rest: how the cards fell.
    .meaning = All the rest: how the cards fell.
record-part = Part
    .meaning = What it is
record-net-result = Net result
    .help = The three parts together. Free chips are no part of it.
record-total-bet = Total bet
    .help = Your opening bets together, without doubles, splits or insurance.
record-gifts = Free chips
    .help = From Get Chips and from daily chips.
record-high-water = High-water mark
    .help = The most that you held before or after a round.
record-played = Rounds played
    .help = Practice games and drills are not counted.
record-won = Won
    .help = Rounds that left you with more money.
record-lost = Lost
    .help = Rounds that left you with less.
record-pushed = Pushed
    .help = Rounds that came out even.
record-present-streak = Present streak
    .help = A push neither ends a streak nor adds to it.
record-best-streak = Best streak
    .help = The most rounds that you won in a row.
record-worst-streak = Worst streak
    .help = The most rounds that you lost in a row.
record-streak =
    { $result ->
        [won] { $rounds } won
        [lost] { $rounds } lost
       *[pushed] None
    }
record-played-right = Played right
    .help = The share of your decisions that were no mistake.
    .none = None yet
record-wrong = Wrong
    .help = Your mistakes, out of all your decisions.
record-out-of = { $part } of { $whole }
record-blackjacks = Blackjacks
    .help = Yours, even those that the dealer matched.
record-charlies = Charlies
    .help = Hands that won by their number of cards.
record-doubles = Doubles
    .help = Hands that you doubled.
record-splits = Splits
    .help = Pairs that you split.
record-insurance-won = Insurance won
    .help = Out of the times that you took it.
record-full-shoe = Without counting
    .help = What your bets would be worth whatever the count.
record-betting = Timing bets
    .help = What you gained by betting more into good shoes than into bad ones. With a flat bet, it is nothing.
record-deviating = Changing plays
    .help = What your method gained by leaving the chart.

## The plot

record-plot =
    { $rounds ->
        [one] Plot: over { $rounds } round your bankroll went from { $first } to { $last }.
       *[other] Plot: over { $rounds } rounds your bankroll went from { $first } to { $last }.
    }
    .help = The solid line is your bankroll. The broken one is where your bets and your play would have taken it without luck.
    .empty = Plot of your bankroll. It is empty.
    .blank = Play a round, and your bankroll is plotted here.
    .when =
        { $round ->
            [0] at the start
           *[other]
                { $isExact ->
                    [true] after round { $round }
                   *[false] near round { $round }
                }
        }
    .extremes = It was highest { $peak }, at { $high }, and lowest { $trough }, at { $low }.
    .expected =
        { $fortune ->
            [won] Without luck it would be { $expected }, so you are { $gap } above the expected path.
            [lost] Without luck it would be { $expected }, so you are { $gap } below the expected path.
           *[pushed] Without luck it would be { $expected }.
        }
    .above = You were above the path { $share } of the time.
    .gifts = Free chips lift both lines.
    .restarts =
        { $count ->
            [one] On the way you started again once, with a new stake.
           *[other] On the way you started again { $count } times, each with a new stake.
        }
record-legend-bankroll = Bankroll
record-legend-expected = Expected
record-legend-jumps = A jump is free chips or a new game
record-right-for-aim =
    { $isTournament ->
        [true] Right for the tournament, though for money alone it is better to { $play }.
       *[false] Right for the goal, though for money alone it is better to { $play }.
    }
record-stakes = That is over { $stakes } stakes, since you started again with a new one.
