## Terms

counting-system =
    { $system ->
        [hi-lo] Hi-Lo
        [ko] KO
        [hi-opt-i] Hi-Opt I
        [hi-opt-ii] Hi-Opt II
        [omega-ii] Omega II
        [zen] Zen
        [halves] Halves
       *[own] My Own Tags
    }
counting-count-name =
    { $isTrue ->
        [true] true count
       *[false] running count
    }
counting-count =
    { $isTrue ->
        [true] true count { $count }
       *[false] running count { $count }
    }
counting-basis =
    { $basis ->
        [count] at this count
        [shoe] in this shoe
       *[full] with a fresh shoe
    }
counting-long-hand = a { $cards }-card { $matchUp }
counting-chart-overruled =
    { $by ->
        [cards] The chart says { $usual }, but these very cards say { $play }.
        [count] The chart says { $usual }, but the count says { $play }.
       *[shoe] The chart says { $usual }, but this shoe says { $play }.
    }
counting-index-rule = { $above } at { $at } or more, and { $below } below that
# A card's value, from 1 for an ace: by itself, in a sentence, and as the name of them all.
counting-value =
    { $value ->
        [1] Ace
       *[other] { $value }
    }
    .in-sentence =
        { $value ->
            [1] ace
           *[other] { $value }
        }
    .unseen =
        { $value ->
            [1] aces { $count }
            [2] twos { $count }
            [3] threes { $count }
            [4] fours { $count }
            [5] fives { $count }
            [6] sixes { $count }
            [7] sevens { $count }
            [8] eights { $count }
            [9] nines { $count }
           *[10] tens { $count }
        }
counting-unseen = Still unseen: { $cards }.
counting-tag = { $tag } for { $cards }
counting-leaving = Leave a shoe at { $count } or lower.
counting-misfit =
    { $misfit ->
        [tags] Your plan was made for other tags, so its bets and indices are set aside. Make a new one in the Lab.
        [decks] Your plan was made for another number of decks, so its bets and indices are set aside here. Make a new one in the Lab.
       *[rules] Your plan was made for other rules, so its win and its risk do not hold here.
    }
counting-ramp-bet =
    { $hands ->
        [0] nothing
        [1] { $bet }
       *[other] { $hands } hands of { $bet }
    }
counting-ramp-flat = { $bet } at every count
counting-ramp-start = { $bet } below a count of { $count }
counting-ramp-step = { $bet } from { $count }

## Method and System

counting-method = Method
    .help = What the coach, its warnings, the drills and Statistics judge your play by.
    .name =
        { $method ->
            [chart] The Chart
            [count] A Count
           *[perfect] Perfect Play
        }
    .note =
        { $method ->
            [chart] You are judged by the chart, whatever cards have gone.
            [count] You are judged by the indices of your system, and by the chart where there is none.
           *[perfect] You are judged by the best play for the very cards that are left.
        }
    .meaning =
        { $method ->
            [chart] Basic strategy, for a full shoe. A play that does better with the very cards you hold is right too.
            [count] The play that the index gives at your count. Where there is no index, the chart.
           *[perfect] The best play for this shoe, allowing for every card seen since the shuffle.
        }
    .what-is-right = What is right
counting-choose-system = System
    .help = How you count: what each card adds.
counting-systems = Systems
counting-tags = Tags
counting-system-note =
    { $isBalanced ->
        [true] { $system }: count { $tags }. Start from 0, and go by the true count.
       *[false] { $system }: count { $tags }. It is unbalanced: start from { $start } at this table, and go by the running count.
    }
counting-working = Working out what each card is worth at { $table }.
counting-removal = What each card is worth at { $table }
    .card = One card gone
    .effect = Effect on your edge
    .tag = Your tag
    .row =
        { $falls ->
            [true] With one { $card } gone, your edge falls by { NUMBER($percent, minimumFractionDigits: 3, maximumFractionDigits: 3) }%. You count { $tag }.
           *[false] With one { $card } gone, your edge rises by { NUMBER($percent, minimumFractionDigits: 3, maximumFractionDigits: 3) }%. You count { $tag }.
        }
counting-correlation = How closely each system follows that
    .betting = Betting correlation
    .insurance = Insurance correlation
    .row = { $system }: betting correlation { NUMBER($betting, minimumFractionDigits: 2, maximumFractionDigits: 2) }, insurance { NUMBER($insurance, minimumFractionDigits: 2, maximumFractionDigits: 2) }.

## My Own Tags

counting-own-tags = My Own Tags
    .help = Lets you make a system of your own.
    .note = What each card adds to your count, in wholes or halves. The 10 stands for the court cards too.
    .field = What this card adds to the count when you see it.
counting-use-tags = Use These Tags
    .help = Makes these your system.
counting-bad-tags =
    { $fault ->
        [size] The tags must each be a whole number or a half, from -{ $most } to { $most }.
        [alike] The tags must not all be the same, or the count would tell nothing.
       *[tens] The tags must count a ten no higher than the average card, so that a high count means a good shoe.
    }
