## Tables, rows and cells

chart-caption =
    { $cards ->
        [0]
            { $kind ->
                [hard] Hard totals
                [soft] Soft totals
               *[pair] Pairs
            }
       *[other] { $cards } cards
    }
# It follows the caption of a table of totals, where longer hands have their own.
chart-for-two-cards = , 2 cards
chart-dealer = Dealer
chart-ace-letter = A
# At the head of a row. $card is a pair's, and $rest is what a soft hand has besides its ace.
chart-row-label =
    { $holdsLower ->
        [true]
            { $kind ->
                [pair] to { $card },{ $card }
                [soft]
                    { $isLong ->
                        [true] to A+{ $rest }
                       *[false] to A,{ $rest }
                    }
               *[hard] to { $value }
            }
       *[false]
            { $kind ->
                [pair] { $card },{ $card }
                [soft]
                    { $isLong ->
                        [true] A+{ $rest }
                       *[false] A,{ $rest }
                    }
               *[hard] { $value }
            }
    }
chart-row =
    { $kind ->
        [pair]
            { $value ->
                [1] pair of aces
               *[other] pair of { $value }s
            }
        [soft] soft { $value }
       *[hard] hard { $value }
    }
chart-long-row =
    { $isSoft ->
        [true]
            { $holdsLower ->
                [true] { $cards }-card soft { $value } or less
               *[false] { $cards }-card soft { $value }
            }
       *[false]
            { $holdsLower ->
                [true] { $cards }-card hard { $value } or less
               *[false] { $cards }-card hard { $value }
            }
    }
chart-place = { $row } against { $up }
chart-letter =
    { $play ->
        [hit] H
        [stand] S
        [double] D
        [split] P
       *[surrender] R
    }
chart-second-letter =
    { $play ->
        [hit] h
        [stand] s
        [double] d
        [split] p
       *[surrender] r
    }
chart-or-else = { $play }, or else { $second }
chart-value =
    { $isGain ->
        [true] { $play } +{ NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
       *[false] { $play } { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
    }
    .said =
        { $isGain ->
            [true] { $play } plus { $percent }%
           *[false] { $play } minus { $percent }%
        }
chart-has-index =
    { $isTop ->
        [true] top index { $at } to { $play }
       *[false] index { $at } to { $play }
    }
chart-your-hand = your hand
chart-with-mistakes = with mistakes
chart-key = H hit, S stand, D double, P split, R surrender. If you cannot, follow the small letter.
chart-long-hands = A Charlie wins here, so hands of 3 cards or more have tables of their own, after the pairs.
chart-barred = You cannot { $play } now, and the chart's next choice is to { $next }.
chart-row-is-average = A row is an average of many hands.

## The window

chart-about = The best plays with a fresh shoe at { $table }.
    .help = Find your hand at the left and the dealer's card at the top. Click a cell to see what each play wins, as a share of the bet.
chart-how-to-move =
    { $style ->
        [keys] The arrow keys move from cell to cell.
       *[gestures] Swipe any way to move from cell to cell.
    }
chart-working = Working out the chart.
chart-ask-again = Ask Again
chart-detail = { CAPITALISED($place) }:
chart-save = Save as Page
    .help = Saves the chart as a page that any browser can print.

## Mistakes

chart-shade = Shade my mistakes
    .help = The darker a cell, the more your mistakes there have cost you at this table.
chart-no-mistakes = No mistakes are on record at this table.
chart-mistakes-here =
    { $count ->
        [0] No mistakes here.
        [one] { $count } mistake here cost you { $cost }.
       *[other] { $count } mistakes here cost you { $cost }.
    }
chart-costliest = Your costliest mistakes are on { $place }.

## Indices

chart-indices = Indices
    .help = Shows the counts at which a card counter leaves the chart.
chart-working-on-indices = Working out the indices.
chart-index-key = A number is where the first letter's play gives way to the second's. Boxed ones gain most.
chart-index =
    { $isFallback ->
        [true] with no better play open, { $rule }
       *[false] { $rule }
    }
chart-no-index = No index: the count does not change this play.
chart-top-index = A top index.
chart-system =
    { $isBalanced ->
        [true] { $system }, by true count.
       *[false] { $system }, by running count.
    }
chart-insure-at = Insure at { $count } or more.

## The page to print

chart-page-title = Strategy for { $table }
chart-page-dealer =
    { $dealerHitsSoft17 ->
        [true] The dealer draws to 16 and to a soft 17, and otherwise stands.
       *[false] The dealer draws to 16 and stands on every 17.
    }
chart-page-tags = Count { $tags }.
chart-page-index =
    { $isFallback ->
        [true] ({ $below } { $at } { $above })
       *[false] { $below } { $at } { $above }
    }
chart-page-index-key = H 2 S means hit below a count of 2, and stand from 2 up. One in brackets holds with no better play open. The most valuable are underlined.
chart-page-top = Learn these first
    .item = { CAPITALISED($place) }: { $index }.

## A row in one sentence

chart-row-sentence =
    { $isAlways ->
        [true] { CAPITALISED($row) }: always { $usual }.
       *[false] { CAPITALISED($row) }: { $parts }, otherwise { $usual }.
    }
chart-row-part = { $play } on { $cards }
chart-row-run = { $first } to { $last }
chart-row-up =
    { $value ->
        [1] ace
       *[other] { $value }
    }
chart-row-double-or-stand = double or else stand
chart-row-none = The chart has no row for { $total }.
