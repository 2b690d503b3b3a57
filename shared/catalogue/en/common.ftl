## Joining

common-between-sentences = { " " }
# The label of a command that asks for more before it acts.
common-ellipsis = { $label }…
# A pause is all that a comma gives a listener, so no two cards are left without a word between them.
common-and = { $first } and { $second }
common-then = { $first }, then { $second }

## Money as it is said

common-money-units =
    { $currency ->
       *[USD]
            { $whole ->
                [one] { $whole } dollar
               *[other] { $whole } dollars
            }
        [GBP]
            { $whole ->
                [one] { $whole } pound
               *[other] { $whole } pounds
            }
        [EUR]
            { $whole ->
                [one] { $whole } euro
               *[other] { $whole } euros
            }
    }
common-money-change =
    { $currency ->
        [GBP]
            { $part ->
                [one] { $part } penny
               *[other] { $part } pence
            }
       *[other]
            { $part ->
                [one] { $part } cent
               *[other] { $part } cents
            }
    }
# "7 dollars 5 cents" and "7 dollars 50". $part is the number in $change.
common-money-both =
    { $isSmall ->
        [true] { $units } { $change }
       *[false] { $units } { $part }
    }
# As in "a 5 dollar chip". A message asks for this form with BEFORE_NOUN($amount).
common-money-before-noun =
    { $currency ->
       *[USD] { $whole } dollar
        [GBP] { $whole } pound
        [EUR] { $whole } euro
    }
common-gain = +{ $amount }

## Numbers

# In words, since speech often drops a sign.
common-plus = plus { $size }
common-minus = minus { $size }
# A chance is never rounded to none or to certainty.
common-under-one-percent = under 1%
common-over-99-percent = over 99%
common-percent = { $percent }%
common-less-than = less than { $amount }
# Which side the odds favour, and by how much of each bet.
common-edge =
    { $side ->
        [player] { NUMBER($percent, minimumFractionDigits: 2, maximumFractionDigits: 2) }% to you
        [house] { NUMBER($percent, minimumFractionDigits: 2, maximumFractionDigits: 2) }% to the house
       *[neither] even, to the nearest 0.01%
    }

## Cards

common-rank =
    { $rank ->
        [A] Ace
        [J] Jack
        [Q] Queen
        [K] King
       *[other] { $rank }
    }
common-card =
    { $suit ->
       *[s] { $rank } of spades
        [h] { $rank } of hearts
        [d] { $rank } of diamonds
        [c] { $rank } of clubs
    }
# A card by its value, where an ace is 1.
common-a-card =
    { $value ->
        [1] an ace
        [8] an 8
       *[other] a { $value }
    }
common-total =
    { $soft ->
        [true] soft { $points }
       *[false] { $points }
    }
# After a list of cards, where a bare number would sound like one more.
common-total-after-cards =
    { $soft ->
        [true] soft { $points }
       *[false] total { $points }
    }
common-cards-and-total = { $cards }, { $total }
# The player's total and the dealer's card.
common-match-up = { $total } against { common-a-card }

## Plays: as a button, as advice by itself, as a verb in a sentence, and as something done

common-action-hit = Hit
    .advice = Hit
    .verb = hit
    .done = hit
common-action-stand = Stand
    .advice = Stand
    .verb = stand
    .done = stood
common-action-double = Double
    .advice = Double
    .verb = double
    .done = doubled
common-action-split = Split
    .advice = Split
    .verb = split
    .done = split
common-action-surrender = Surrender
    .advice = Surrender
    .verb = surrender
    .done = surrendered
common-action-insure = Insure
    .advice = Take insurance
    .verb = take insurance
    .done = took insurance
common-action-decline = Decline
    .advice = Decline insurance
    .verb = decline insurance
    .done = declined insurance

## Files

common-saved = Saved as { $file }.
common-saved-in = Saved as { $file }, in the folder { $folder }.
common-not-saved = Nothing was saved.

## Names and small words

common-game = Vegas Blackjack
common-yes = Yes
common-no = No
common-none = None
common-cancel = Cancel
common-comma = { $first }, { $second }
# A name or a label that is read out by itself.
common-sentence = { CAPITALISED($text) }.
common-capitalised = { CAPITALISED($text) }
common-switched =
    { $on ->
        [true] { $name } on.
       *[false] { $name } off.
    }
# A table of the player's own has the name that they gave it.
common-table-name =
    { $id ->
        [vegas] Vegas 1994
        [blindfold] Blindfold
        [deal] Deal
        [daily] Daily Deal
        [tournament] Tournament
        [tour-saloon] The Sawdust Saloon
        [tour-gold] Fool's Gold
        [tour-sabot] Le Petit Sabot
        [tour-riverboat] Charlie's Riverboat
        [tour-flag] The White Flag
        [tour-deck] The Last Deck
        [strip] The Strip
        [downtown] Downtown
        [atlantic-city] Atlantic City
        [european] European
        [six-to-five] Single Deck 6 to 5
       *[other] { $name }
    }
common-untitled = Untitled
# The regulars.
common-player-name =
    { $who ->
       *[slim] Slim
        [dot] Dot
        [doc] Doc
        [ruby] Ruby
        [lou] Lou
        [mei] Mei
        [otis] Otis
        [vera] Vera
    }
common-odds =
    { $pays ->
        [1] 1 to 1
        [1.2] 6 to 5
       *[1.5] 3 to 2
        [2] 2 to 1
    }
# It follows "because".
common-disk-cause =
    { $cause ->
        [ENOSPC] the disk is full
        [EDQUOT] the disk is full
        [EROFS] the folder is read-only
        [EACCES] permission was denied
        [EPERM] permission was denied
        [EBUSY] another program is using the file
        [EISDIR] a folder is in the way
        [ENOENT] the folder is gone
       *[other] the disk gave an error ({ $cause })
    }
common-card-face-down = a card face down
common-stars = { $won } of { $most } stars
common-failed = That did not work. Your game is as it was.
common-save-dialog = The system's Save window is opening, which this voice cannot read. Esc cancels it.
common-window-outdated = { $window } was closed, because the game has changed.
common-colon = { $name }: { $value }
common-semicolon = { $first }; { $second }
