## The House Rules window

rules-my-table = My Table
rules-table = Table
    .help = Start a new table from the rules of a built-in or ready-made one, or choose one of your own to edit.
rules-new-like = New, like { $table }
rules-with-edge = { $table }, edge { NUMBER($percent, minimumFractionDigits: 2, maximumFractionDigits: 2) }%
rules-start = Start with
    .help = The bankroll, in dollars, that a new game at this table begins with.
    .too-small = That would not cover the smallest bet.
    .at-new-game = The new bankroll comes with File, New Game.
rules-name = Name
    .help = What the table is called in the Table menu.
rules-edge = Edge: { $edge }.
    .help = What a round with a fresh shoe wins on average, with the best play, as a share of the bet.
rules-edge-unknown = Edge: not known.
rules-delete = Delete
    .help = Removes this table and its bankroll.
    .title = Delete Table
    .question = Delete { $table }, with its bankroll?
    .unsaved = This table has not been saved yet.
rules-deleted = Deleted { $table }.
rules-save = Save
    .help = Keeps this table in the Table menu.
rules-save-and-play = Save and Play
    .help = Keeps this table, and takes you to it.
rules-saved = Saved { $table }.
rules-old-rules-first = This round is played out by the old rules.
rules-in-table-menu = It is in the Table menu.
rules-note-no-splitting = With no splitting, the other splitting rules do nothing.
rules-note-resplit = Aces can be split again only with 3 or 4 hands.
rules-note-blackjack-pays-less = A blackjack pays less than other wins.

## Its controls

rules-group-dealer = Shoe and dealer
rules-group-splitting = Splitting
rules-group-money = Money
rules-group-choices = Your choices
rules-decks = Decks
    .help = How many decks are shuffled together.
rules-shuffle-at = Shuffle at
    .help = The shoe is shuffled once { $cut } of its { $size } cards are dealt.
rules-dealerHitsSoft17 = Dealer hits soft 17
    .help = The dealer draws to a 17 that has an ace counting 11.
rules-dealerPeeks = Dealer peeks for blackjack
    .help = Under an ace or a ten, a dealer's blackjack ends the round before you can double or split into it.
rules-dealerPlaysAfterBust = Dealer plays on after your bust
    .help = It changes no result, but you see more cards.
rules-maxSplitHands = Split
    .help = How many hands a pair can become.
    .option =
        { $hands ->
            [1] Never
           *[other] To { $hands } hands
        }
rules-doubleAfterSplit = Double after a split
    .help = A hand that came from a split can be doubled.
rules-splitUnlikeTens = Split unlike tens
    .help = Any two cards that count 10 are a pair, such as a king and a 10.
rules-resplitAces = Split aces again
    .help = A split ace that gets another ace can be split once more.
rules-hitSplitAces = Draw to split aces
    .help = Without this, split aces get one card each.
rules-blackjackPays = Blackjack
    .help = What a blackjack pays.
rules-winPays = Other wins
    .help = What every other win pays.
rules-charlie = Charlie
    .help = This many cards that do not bust win, whatever the dealer has.
    .option =
        { $cards ->
            [0] None
           *[other] { $cards } cards
        }
rules-least = Minimum
    .help = The smallest opening bet on a hand.
rules-most = Maximum
    .help = The largest opening bet on a hand. Doubles and splits can go beyond it.
rules-doubleOn = Double on
    .help = Which first two cards can be doubled.
    .option =
        { $least ->
            [9] Hard 9 to 11
            [10] Hard 10 or 11
           *[other] Any two cards
        }
rules-insurance = Insurance
    .help = Under an ace, you can bet on the dealer's blackjack.
rules-lateSurrender = Late surrender
    .help = After the peek, you can give up your first two cards for half the bet.
rules-earlySurrender = Early surrender
    .help = With no peek, you can give up your first two cards for half the bet, even if the dealer has blackjack.
    .option =
        { $to ->
            [noCard] None
            [notAce] Not to an ace
           *[any] To any card
        }
rules-originalBetOnly = Lose original bet only
    .help = With no peek, a dealer's blackjack takes your opening bet, and gives back doubles and splits.

## A table's rules, as rows in Help and on a printed chart

rules-row-shuffle = Shuffle
    .value = After { $cut } of the { $size } cards, between rounds
rules-row-blackjack = Blackjack pays
rules-row-wins = Other wins pay
rules-row-double = Double
    .value =
        { $least ->
            [9] On a hard 9, 10 or 11
            [10] On a hard 10 or 11
           *[other] On any two cards
        }
rules-row-split =
    { $hands ->
        [1] No
       *[other] Up to { $hands } hands
    }
rules-row-early-surrender =
    { $to ->
        [noCard] No
        [notAce] Not against an ace
       *[any] Yes
    }
rules-row-dealers-blackjack = A dealer's blackjack takes
    .value =
        { $originalBetOnly ->
            [true] The opening bet only
           *[false] Every stake
        }
rules-row-charlie =
    { $cards ->
        [0] No
       *[other] { $cards } cards
    }
