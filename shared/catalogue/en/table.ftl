## The window

table-name = Blackjack table
table-title =
    { $isLong ->
        [true]
            { $state ->
                [practice] { $table } (Practice)
                [unsaved] { $table } (not saved)
               *[usual] { $table }
            }
       *[false]
            { $state ->
                [practice] Vegas Blackjack: { $table } (Practice)
                [unsaved] Vegas Blackjack: { $table } (not saved)
               *[usual] Vegas Blackjack: { $table }
            }
    }
table-quit = Quit
    .help = Click here to quit. Even a hand in progress waits for you.
table-status-help = The latest message. { KEY("olderMessage") } and { KEY("newerMessage") } go through the others.
table-bankroll = Bankroll
    .help = Your money, less what is on the table.
table-chip = { BEFORE_NOUN($amount) } chip

## Its buttons, where they are not named as in the menus

table-undo = Undo
table-clear = Clear
table-repeat = Repeat
table-amount = Amount
table-hint = Hint

## The felt

table-felt-help = The felt. The table's rules are printed on it.
# These are printed along an arc, where there is room for about 45, 75 and 60 letters.
table-headline = BLACKJACK PAYS { $odds }
    .odds =
        { $pays ->
            [1] 1 TO 1
            [1.2] 6 TO 5
           *[1.5] 3 TO 2
            [2] 2 TO 1
        }
table-dealers-rule =
    { $hitsSoft17 ->
        [true] Dealer must draw to 16 and hit soft 17
       *[false] Dealer must draw to 16 and stand on all 17s
    }
table-band-insurance = INSURANCE PAYS 2 TO 1
table-band-charlie = { $cards }-CARD CHARLIE WINS
table-band-wins = WINS PAY 2 TO 1
table-band-late-surrender = LATE SURRENDER
table-band-early-surrender = EARLY SURRENDER
table-band-decks =
    { $decks ->
        [one] DEALT FROM { $decks } DECK
       *[other] DEALT FROM { $decks } DECKS
    }
table-lettering = { $headline }. { $dealer }. { $band }
table-blackjack-pays = Blackjack pays { common-odds }
table-limits = Bets { $least } to { $most }
table-minimum = Bets from { $least }
table-bet = Bet
table-bet-line-help = The bet line. It shows all that you still have at stake. Drop a chip on the felt to bet it, and click one here to take it back.
table-shoe-help = The shoe. Once the cut card comes out, the dealer shuffles at the end of the round.
table-discards = Discards
    .help = The cards that have been played. A full tray would be the whole shoe.
table-cards-left =
    { $cards ->
        [one] { $cards } card left
       *[other] { $cards } cards left
    }
table-last-round = Last round
table-just-shuffled = Just shuffled
table-insured = Insurance { $amount }
table-insurance = Insurance
    .question = Insurance for { $cost }?
table-out-of-chips = Out of chips
    .question =
        { $hasSome ->
            [true] Under the minimum? Have { $amount } on the house.
           *[false] Out of chips? Have { $amount } on the house.
        }

## Hands

table-dealers-hand = Dealer's hand
    .help = The dealer's cards. The second stays face down until you have played.
table-dealer = Dealer
table-dealers-total =
    { $end ->
        [blackjack] blackjack
        [ace] Ace
        [bust] { $points }, bust
       *[total] { $points }
    }
table-hand =
    { $hand ->
        [0] Your hand
       *[other]
            { $isInPlay ->
                [true] Hand { $hand }, in play
               *[false] Hand { $hand }
            }
    }
table-hand-help = { table-hand }. Below the cards are their total, the stake and the result.
table-result =
    { $outcome ->
        [blackjack] Blackjack { $signed }
        [charlie] Charlie { $signed }
        [win] Won { $amount }
        [lose] Lost { $amount }
        [bust]
            { $isNothing ->
                [true] Bust
               *[false] Bust { $signed }
            }
        [surrender] Surrendered { $signed }
       *[push]
            { $namesBlackjack ->
                [true] Blackjack, push
               *[false] Push
            }
    }


## Banners

table-moment-blackjack = Blackjack!
table-moment-both-blackjack = Both have blackjack
table-moment-dealer-blackjack = Dealer has blackjack
table-moment-dealer-busts = Dealer busts!
table-moment-peek = Dealer peeks...
table-moment-trophy = Trophy: { $trophy }
table-moment-cleaned-out = Cleaned out!
table-moment-bust = Bust!
table-moment-charlie = { $cards }-card Charlie!

## Dialogs

table-new-game-question =
    { $kind ->
        [practice] Start this practice game over, with the same cards on top?
        [visit] Start this visit over, from its first round?
        [deal] Start this deal over, from its first round?
        [daily] Start this day's hands over?
        [tournament] Give up this tournament, and start a new one?
       *[table] Start over at { $table }? You will give up your { $held } and get { $start } and a fresh shoe. Other tables are left as they are.
    }
table-place-bet = Place Bet
    .help = Puts this amount on the bet line, in place of what is there.
table-bet-field = Amount
    .help = Type a whole amount here.
table-available =
    { $spots ->
        [1] You have { $amount } to bet with.
       *[other] You have { $amount } to bet with on each hand.
    }
table-seats-note = The table has { $seats } seats. Your bet goes on each of your hands, unless you choose one: click its circle, or press { KEY("nextSpot") }.
table-sit-down = Sit Down
    .help = Uses these seats from the next deal.
table-your-hands = Your hands
    .help = How many seats you play from.
table-other-players = Other players
    .help = They go first, and play by the chart.

## A table of several seats

table-same-again = Same again: { $amount }
table-plate =
    { $hand ->
        [0] You
       *[other]
            { $isTight ->
                [true] #{ $hand }
               *[false] Hand { $hand }
            }
    }
table-circle-help =
    { $spots ->
        [1] Your place. Click a chip here to take it back.
       *[other] One of your hands. Click the circle, or drop a chip on it, to bet on this hand alone. Then a click on its chips takes one back.
    }
table-rack-help = Your money. The rack is full at the goal, which is { $amount } away.
table-moment-big-win = You win { $amount }!

## Rules in small print. Each has room for about 24 letters.

table-rule-decks =
    { $decks ->
        [one] { $decks } deck
       *[other] { $decks } decks
    }
table-rule-hits-soft-17 = Dealer hits soft 17
table-rule-charlie = { $cards }-card Charlie wins
table-rule-wins = Wins pay 2 to 1
table-rule-surrender =
    { $isEarly ->
        [true] Early surrender
       *[false] Late surrender
    }
table-rule-no-peek =
    { $originalBetOnly ->
        [true] No peek: one bet at risk
       *[false] No peek: all bets at risk
    }
table-rule-double = Double on { $least } to 11 only
table-rule-no-split = No splitting
table-rule-no-double-after-split = No double after a split

## Under a regular's cards

table-others-hand =
    { $outcome ->
        [blackjack] Blackjack
        [charlie] Charlie
        [win] { $points }, won
        [lose] { $points }, lost
        [push] { $points }, push
        [bust] { $points }, bust
        [surrender] Gave up
       *[other] { $points }
    }
    .tight =
        { $result ->
            [won] { $points }+
            [lost] { $points }-
           *[pushed] { $points }=
        }
