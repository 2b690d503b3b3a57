## Why a play is best. $chance is as in "a 62% chance", and $matchUp as in "16 against a 10".

coach-chance =
    { $percent ->
        [8] an 8% chance
        [11] an 11% chance
        [18] an 18% chance
        [80] an 80% chance
        [81] an 81% chance
        [82] an 82% chance
        [83] an 83% chance
        [84] an 84% chance
        [85] an 85% chance
        [86] an 86% chance
        [87] an 87% chance
        [88] an 88% chance
        [89] an 89% chance
       *[other] a { $percent }% chance
    }
coach-chance-of = a chance of { $figure }
coach-why-stand-stiff =
    { $isOffFullShoe ->
        [true]
            { $canBust ->
                [true] With a fresh shoe, with { common-a-card } showing, the dealer busts { $dealerBusts } of the time, and another card has { $chance } of busting you.
               *[false] With a fresh shoe, with { common-a-card } showing, the dealer busts { $dealerBusts } of the time, and another card would not improve on that.
            }
       *[false]
            { $canBust ->
                [true] With { common-a-card } showing, the dealer busts { $dealerBusts } of the time, and another card has { $chance } of busting you.
               *[false] With { common-a-card } showing, the dealer busts { $dealerBusts } of the time, and another card would not improve on that.
            }
    }
coach-why-stand =
    { $isOffFullShoe ->
        [true]
            { $canBust ->
                [true] With a fresh shoe, your { $total } wins or ties { $holds } of the time, and another card has { $chance } of busting you.
               *[false] With a fresh shoe, your { $total } wins or ties { $holds } of the time, and another card would not improve on that.
            }
       *[false]
            { $canBust ->
                [true] Your { $total } wins or ties { $holds } of the time, and another card has { $chance } of busting you.
               *[false] Your { $total } wins or ties { $holds } of the time, and another card would not improve on that.
            }
    }
coach-why-hit-charlie =
    { $isOffFullShoe ->
        [true]
            { $canBust ->
                [true] With a fresh shoe, one more card makes a Charlie, which always wins, and there is { $chance } that it fits.
               *[false] With a fresh shoe, one more card makes a Charlie, which always wins, and no card can bust you.
            }
       *[false]
            { $canBust ->
                [true] One more card makes a Charlie, which always wins, and there is { $chance } that it fits.
               *[false] One more card makes a Charlie, which always wins, and no card can bust you.
            }
    }
coach-why-hit =
    { $isOffFullShoe ->
        [true]
            { $isUnlikely ->
                [true]
                    { $risk ->
                        [bust] With a fresh shoe, as it is, { $matchUp } wins only { $wins } of the time, so another card is worth { $chance } of busting.
                        [soft] With a fresh shoe, as it is, { $matchUp } wins only { $wins } of the time, and no card can bust you, since your ace can count as 1.
                       *[safe] With a fresh shoe, as it is, { $matchUp } wins only { $wins } of the time, and no card can bust you.
                    }
               *[false]
                    { $risk ->
                        [bust] With a fresh shoe, as it is, { $matchUp } wins { $wins } of the time, so another card is worth { $chance } of busting.
                        [soft] With a fresh shoe, as it is, { $matchUp } wins { $wins } of the time, and no card can bust you, since your ace can count as 1.
                       *[safe] With a fresh shoe, as it is, { $matchUp } wins { $wins } of the time, and no card can bust you.
                    }
            }
       *[false]
            { $isUnlikely ->
                [true]
                    { $risk ->
                        [bust] As it is, { $matchUp } wins only { $wins } of the time, so another card is worth { $chance } of busting.
                        [soft] As it is, { $matchUp } wins only { $wins } of the time, and no card can bust you, since your ace can count as 1.
                       *[safe] As it is, { $matchUp } wins only { $wins } of the time, and no card can bust you.
                    }
               *[false]
                    { $risk ->
                        [bust] As it is, { $matchUp } wins { $wins } of the time, so another card is worth { $chance } of busting.
                        [soft] As it is, { $matchUp } wins { $wins } of the time, and no card can bust you, since your ace can count as 1.
                       *[safe] As it is, { $matchUp } wins { $wins } of the time, and no card can bust you.
                    }
            }
    }
coach-two-from-charlie = Two more cards make a Charlie.
coach-why-double =
    { $isOffFullShoe ->
        [true] With a fresh shoe, with just one more card, { $matchUp } comes out ahead on average, so it pays to have twice the stake on it.
       *[false] With just one more card, { $matchUp } comes out ahead on average, so it pays to have twice the stake on it.
    }
coach-why-double-losing =
    { $isOffFullShoe ->
        [true] With a fresh shoe, { $matchUp } loses on average, but least with twice the stake and one more card.
       *[false] { CAPITALISED($matchUp) } loses on average, but least with twice the stake and one more card.
    }
coach-weak-dealer = The dealer busts { $dealerBusts } of the time.
coach-why-split =
    { $gain ->
        [losesLess]
            { $isOffFullShoe ->
                [true] With a fresh shoe, this is a bad spot, but two hands that each start with { common-a-card } lose less on average than one hand of { $total }.
               *[false] This is a bad spot, but two hands that each start with { common-a-card } lose less on average than one hand of { $total }.
            }
        [turnsRound]
            { $isOffFullShoe ->
                [true] With a fresh shoe, two hands that each start with { common-a-card } win on average, while one hand of { $total } loses.
               *[false] Two hands that each start with { common-a-card } win on average, while one hand of { $total } loses.
            }
       *[winsMore]
            { $isOffFullShoe ->
                [true] With a fresh shoe, two hands that each start with { common-a-card } win more on average than one hand of { $total }.
               *[false] Two hands that each start with { common-a-card } win more on average than one hand of { $total }.
            }
    }
coach-why-surrender =
    { $isOffFullShoe ->
        [true] With a fresh shoe, however you play { $matchUp }, it loses more than half your bet on average, so keep the other half.
       *[false] However you play { $matchUp }, it loses more than half your bet on average, so keep the other half.
    }
coach-why-insurance =
    { $isOffFullShoe ->
        [true]
            { $isGood ->
                [true] With a fresh shoe, insurance is a good bet only when more than a third of the cards count 10, and { $tens }% do.
               *[false] With a fresh shoe, insurance is a good bet only when more than a third of the cards count 10, and just { $tens }% do.
            }
       *[false]
            { $isGood ->
                [true] Insurance is a good bet only when more than a third of the unseen cards count 10, and { $tens }% do.
               *[false] Insurance is a good bet only when more than a third of the unseen cards count 10, and just { $tens }% do.
            }
    }
coach-why-by-index =
    { $isInsurance ->
        [true] { CAPITALISED($count) }. The index says to { $rule }.
       *[false] { CAPITALISED($count) }. With { $hand }, { $rule }.
    }

## The rest of the advice. $play is a verb, as in "stand".

coach-second-opinion =
    { $shoe ->
        [these] For these very cards and a full shoe, { $play } instead.
        [full] For a full shoe, { $play } instead.
       *[current] For this shoe, { $play } instead.
    }
coach-method-says = Your method says to { $play }.
coach-tens-unseen = Of the unseen cards, { $tens }% count 10.
coach-averages = On average, { $basis }: { $outcomes }.
    .outcome =
        { $result ->
            [won] { $play } wins { $amount }
            [lost] { $play } loses { $amount }
           *[pushed] { $play } breaks even
        }

## Warnings

coach-mistake =
    { $action ->
        [hit]
            { $isByCount ->
                [true] hitting { $hand } at { $count }
               *[false] hitting { $hand }
            }
        [stand]
            { $isByCount ->
                [true] standing on { $hand } at { $count }
               *[false] standing on { $hand }
            }
        [double]
            { $isByCount ->
                [true] doubling { $hand } at { $count }
               *[false] doubling { $hand }
            }
        [split]
            { $isByCount ->
                [true] splitting { $hand } at { $count }
               *[false] splitting { $hand }
            }
        [surrender]
            { $isByCount ->
                [true] surrendering { $hand } at { $count }
               *[false] surrendering { $hand }
            }
        [insure]
            { $isByCount ->
                [true] insuring { $hand } at { $count }
               *[false] insuring { $hand }
            }
       *[decline]
            { $isByCount ->
                [true] not insuring { $hand } at { $count }
               *[false] not insuring { $hand }
            }
    }
coach-warning-before = Wait. { CAPITALISED($mistake) } costs { $cost } on average. It is better to { $play }.
coach-go-ahead =
    { $action ->
        [hit] To go ahead, hit again.
        [stand] To go ahead, stand again.
        [double] To go ahead, double again.
        [split] To go ahead, split again.
        [surrender] To go ahead, surrender again.
        [insure] To go ahead, insure again.
       *[decline] To go ahead, decline again.
    }
coach-warning-after = Coach: { $mistake } cost { $cost } on average. It was better to { $play }.

## The count

coach-running-count = Running count { $count }.
coach-true-count = True count { $count }.
coach-unseen =
    { $cards ->
        [one] { $cards } card unseen.
       *[other] { $cards } cards unseen.
    }
coach-edge =
    { $from ->
        [shoe] Edge next round: { $edge }.
        [unseenSoFar] Edge next round, on the cards seen so far: { $edge }.
       *[freshShoe] Edge next round, after the shuffle: { $edge }.
    }

## The palette

coach-palette = Coach
coach-advice = Advice
coach-values = What each play wins on average
    .help = What each play wins or loses on average, at your stake. Bars to the right are winnings.
coach-no-hand = No hand in play
coach-best = Best: { $play }
coach-advice-for =
    { $method ->
        [chart] Advice for a full shoe.
        [count] Advice for the count.
       *[perfect] Advice for this shoe.
    }
coach-advice-is-for =
    { $method ->
        [chart] Advice is for a full shoe.
       *[perfect] Advice is for this shoe.
    }
coach-for-count = For { $count }.
coach-choose-method = Method
coach-use-chart = Use a Full Shoe
    .help = Changes your method. A full shoe is the chart. This shoe is perfect play, for every card that has been seen.
coach-use-perfect = Use This Shoe

## A goal or a tournament

coach-help-earns-nothing = Helped bets and plays earn no star or score.
    .first = With the coach's help, a bet or a play earns no star or score. Ask again to go ahead.
coach-bet = Bet { $bet }
coach-goal-chance = Your chance is then { $chance }.
coach-bet-range = Any bet from { $from } up to { $to } is nearly as good.
coach-why-bet =
    { $why ->
        [protect] You have the goal, so risk no more than you must.
        [cushion] A win gives you a cushion for the smallest bets to come.
        [reach] A win takes you to the goal.
        [all] It takes more than one win from here, so stake it all.
        [double] One win is not enough, so be ready to double.
       *[steps] It takes more than one win from here, and this leaves you room to try again.
    }
coach-why-aim =
    { $kind ->
        [goal] That gives you { $chance }% for the goal. The usual play, to { $usual }, gives { $usualChance }%.
       *[tournament] That gives you { $chance }% for the tournament. The usual play, to { $usual }, gives { $usualChance }%.
    }
coach-winning-chance = Your chance of winning is { $chance }, give or take { $error }.
coach-why-tournament-bet =
    { $ahead ->
        [both] On the bets so far, you lead whether everyone wins or everyone loses.
        [win] On the bets so far, you lead if everyone wins.
        [far] You are too far behind for a small bet.
        [later] It keeps chips for a better moment.
       *[lose] On the bets so far, you lead if everyone loses.
    }
