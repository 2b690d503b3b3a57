# What is said of the play. Where a message has $hand, that is its number, or 0 if the player has only one.
narration-welcome = Welcome to Vegas Blackjack. Press { KEY("ownVoice") } for the game's own voice, question mark (?) for help, or W for a guided hand. To play by ear, hold two fingers on the screen.
    .shown = Welcome! Click a chip to bet, and then click DEAL.

## What a hand holds, as a part of the sentences below

narration-total =
    { $end ->
        [blackjack] blackjack
        [bust] { $points }, bust
        [charlie] { $points }, Charlie
        [surrender] { $points }, surrendered
        [soft] soft { $points }
       *[hard] { $points }
    }
narration-cards-and-total =
    { $end ->
        [blackjack] { $cards }, blackjack
        [bust]
            { $isBrief ->
                [true] { $cards }, bust
               *[false] { $cards }, total { $points }, bust
            }
        [charlie] { $cards }, total { $points }, Charlie
        [surrender] { $cards }, total { $points }, surrendered
        [soft] { $cards }, soft { $points }
       *[hard] { $cards }, total { $points }
    }
narration-cards-alone =
    { $end ->
        [blackjack] { $cards }, blackjack
        [bust] { $cards }, bust
        [charlie] { $cards }, Charlie
        [surrender] { $cards }, surrendered
       *[other] { $cards }
    }
narration-tray = The discard tray is about { $percent }% full.
narration-pair =
    { $value ->
        [1] pair of Aces, soft { $points }
       *[other] pair of { $value }s, total { $points }
    }
narration-and-then = { $first }, and then { $second }
narration-comma-and = { $first }, and { $second }

## Sitting down and betting

narration-at-table =
    { $isPractice ->
        [true] Practice game at { $table }.
       *[false] { $table } table.
    }
narration-seats =
    { $isLater ->
        [true]
            { $spots ->
                [one]
                    { $others ->
                        [0] From the next deal, you play { $spots } hand, with no company.
                        [one] From the next deal, you play { $spots } hand, with { $others } other player.
                       *[other] From the next deal, you play { $spots } hand, with { $others } other players.
                    }
               *[other]
                    { $others ->
                        [0] From the next deal, you play { $spots } hands, with no company.
                        [one] From the next deal, you play { $spots } hands, with { $others } other player.
                       *[other] From the next deal, you play { $spots } hands, with { $others } other players.
                    }
            }
       *[false]
            { $spots ->
                [one]
                    { $others ->
                        [0] You play { $spots } hand, with no company.
                        [one] You play { $spots } hand, with { $others } other player.
                       *[other] You play { $spots } hand, with { $others } other players.
                    }
               *[other]
                    { $others ->
                        [0] You play { $spots } hands, with no company.
                        [one] You play { $spots } hands, with { $others } other player.
                       *[other] You play { $spots } hands, with { $others } other players.
                    }
            }
    }
narration-limits = Bets run from { $least } up to { $most }.
narration-place-your-bet = Place your bet.
narration-just-deal = The bet is down, so just deal.
narration-bet =
    { $spots ->
        [1] Bet { $amount }.
       *[other]
            { $isBrief ->
                [true] Bet { $amount } each.
               *[false] Bet { $amount } on each of { $spots } hands.
            }
    }
narration-bet-in-all = Bet { $amount } in all.
narration-bet-with-insurance = Bet { $amount }, with { $insurance } of it insurance.
narration-bet-was = Your bet was { $amount }.
narration-bet-cleared = Bet cleared.
narration-no-bet = No bet yet.
narration-bankroll = Bankroll { $amount }.
narration-gift =
    { $why ->
        [daily] You get { $amount } in free chips for a new day.
       *[getChips] You get { $amount } in free chips.
    }
narration-trophy =
    { $count ->
        [one] New trophy: { $trophy }.
       *[other] New trophies: { $trophy }.
    }
narration-shuffle =
    { $isBrief ->
        [true] Shuffled.
       *[false]
            { $ranOut ->
                [true] The shoe ran out, so the discards were shuffled in.
               *[false] Dealer shuffles.
            }
    }

## The round

narration-dealt = { CAPITALISED($held) }.
narration-blackjack = Blackjack!
narration-holds =
    { $hand ->
        [0]
            { $isPast ->
                [true]
                    { $isDoubled ->
                        [true] You had { $held }, doubled.
                       *[false] You had { $held }.
                    }
               *[false]
                    { $isDoubled ->
                        [true] You have { $held }, doubled.
                       *[false] You have { $held }.
                    }
            }
       *[other]
            { $isPast ->
                [true]
                    { $isDoubled ->
                        [true] Hand { $hand } had { $held }, doubled.
                       *[false] Hand { $hand } had { $held }.
                    }
               *[false]
                    { $isDoubled ->
                        [true] Hand { $hand } has { $held }, doubled.
                       *[false] Hand { $hand } has { $held }.
                    }
            }
    }
narration-holds-in-play = Hand { $hand }, in play, has { $held }.
narration-other-holds = { $name } has { $held }.
narration-dealer-shows =
    { $isBrief ->
        [true] Dealer { $card }.
       *[false] Dealer shows { $card }.
    }
narration-no-blackjack-underneath = No blackjack underneath.
narration-insurance-question =
    { $isBrief ->
        [true] Insurance?
       *[false] Insurance for { $cost }?
    }
narration-after-insurance =
    { $hasPeeked ->
        [true]
            { $isInsured ->
                [true] No blackjack, insurance lost.
               *[false] No blackjack.
            }
       *[false]
            { $isInsured ->
                [true] Insured.
               *[false] No insurance.
            }
    }
narration-insurance-lost = Insurance lost.
narration-drew =
    { $hand ->
        [0] Drew { $held }.
       *[other] Hand { $hand } drew { $held }.
    }
narration-doubled =
    { $hand ->
        [0]
            { $isBrief ->
                [true] Doubled.
               *[false] Doubled to { $stake }.
            }
       *[other]
            { $isBrief ->
                [true] Hand { $hand } doubled.
               *[false] Hand { $hand } doubled to { $stake }.
            }
    }
narration-stood =
    { $hand ->
        [0] You stand on { $points }.
       *[other] Hand { $hand } stands on { $points }.
    }
narration-surrendered =
    { $hand ->
        [0] Surrendered.
       *[other] Hand { $hand } surrendered.
    }
narration-split = Split.
narration-now-hand =
    { $isBrief ->
        [true] Now hand { $hand }, with { $held }.
       *[false] Now hand { $hand } of { $hands }, with { $held }.
    }
narration-waits = Hand { $hand } waits with { $cards }.

## The result

# Without its subject, "won 10 dollars" is heard as "one ten dollars".
narration-won = You won { $amount }.
narration-lost =
    { $isBrief ->
        [true] Lost { $amount }.
       *[false] You lost { $amount }.
    }
narration-even =
    { $isPush ->
        [true] Push.
       *[false] You broke even.
    }
narration-all-hands =
    { $hands ->
        [2]
            { $fate ->
                [won] Both hands won.
                [pushed] Both hands pushed.
                [lost] Both hands lost.
               *[surrendered] Both hands surrendered.
            }
       *[other]
            { $fate ->
                [won] All { $hands } hands won.
                [pushed] All { $hands } hands pushed.
                [lost] All { $hands } hands lost.
               *[surrendered] All { $hands } hands surrendered.
            }
    }
narration-tally = That is { $parts }.
    .part =
        { $hands ->
            [one]
                { $fate ->
                    [won] { $hands } hand won
                    [pushed] { $hands } hand pushed
                    [lost] { $hands } hand lost
                   *[surrendered] { $hands } hand surrendered
                }
           *[other]
                { $fate ->
                    [won] { $hands } hands won
                    [pushed] { $hands } hands pushed
                    [lost] { $hands } hands lost
                   *[surrendered] { $hands } hands surrendered
                }
        }
# In the present, since "hand 2 won" is heard as "hand two one".
narration-each-hand = { CAPITALISED($parts) }.
    .part =
        { $fate ->
            [blackjack] hand { $hand } wins with blackjack
            [tiedBlackjack] hand { $hand } pushes with blackjack
            [won] hand { $hand } wins
            [pushed] hand { $hand } pushes
            [lost] hand { $hand } loses
           *[surrendered] hand { $hand } was surrendered
        }
narration-insurance-result =
    { $isPaid ->
        [true] That includes { $amount } won on insurance.
       *[false] That includes { $amount } lost on insurance.
    }
narration-dealer-had =
    { $end ->
        [blackjack] Dealer had blackjack.
        [bust] Dealer had { $points }, bust.
       *[total] Dealer had { $points }.
    }
narration-dealer-bust = Dealer bust.
narration-dealers-cards =
    { $end ->
        [blackjack] Dealer had { $cards }, blackjack.
        [bust] Dealer had { $cards }, drew { $draws }, total { $points }, bust.
       *[total]
            { $hasDrawn ->
                [true] Dealer had { $cards }, drew { $draws }, total { $points }.
               *[false] Dealer had { $cards }, total { $points }.
            }
    }
narration-opening-bet-only = That takes only the opening bet.

## Answers

narration-no-cards = No cards yet.
narration-no-company = Nobody else is at the table.
narration-no-round = No round has ended since you sat down.
narration-last-round = Last round.

## Prompts

narration-option = { $command }: { $how }.
narration-same-bet-again = Same bet again
narration-add-chips =
    { $style ->
        [keys]
            { $count ->
                [1] To add { $amounts }, press 1.
                [2] To add { $amounts }, press 1 or 2.
               *[other] To add { $amounts }, press 1 through { $count }.
            }
       *[gestures]
            { $count ->
                [1] To add { $amounts }, tap with 1 finger.
                [2] To add { $amounts }, tap with 1 or 2 fingers.
               *[other] To add { $amounts }, tap with 1 through { $count } fingers.
            }
    }
narration-larger-chips = The Play menu has larger chips.
narration-out-of-chips =
    { $hasSome ->
        [true]
            { $style ->
                [keys] You have less than the smallest bet. For more, free, press { $how }.
               *[gestures] You have less than the smallest bet. For more, free, { $how }.
            }
       *[false]
            { $style ->
                [keys] You are out of chips. For more, free, press { $how }.
               *[gestures] You are out of chips. For more, free, { $how }.
            }
    }
narration-other-ways =
    { $style ->
        [keys] Your total: { KEY("myTotal") }. The up card: { KEY("dealersCard") }. Help: { $help }. Menus: { $menus }.
       *[gestures] Menus and Help: swipe up with 2 fingers.
    }
narration-leave-practice = To leave this practice game, use the Table menu.
narration-in-menu-bar = Menu bar.

## A bet for each hand

narration-every-spot = Betting on all your hands.
narration-company = You sit with { $company }.
narration-spot-holds = Hand { $spot }, with { $amount } on it.
narration-other-split = { $name } split, and has { $held }.
narration-bet-on-spot = Bet { $amount } on hand { $spot }.
narration-bets = Your bets are { $amounts }.
narration-bets-were = Your bets were { $amounts }.
narration-reward = You have earned { $reward }, to choose in Trophies.

## The status line, which has only what the felt does not show

narration-glance =
    { $phase ->
        [betting]
            { $canDeal ->
                [true] Deal when you are ready.
               *[false] Place your bet.
            }
        [insurance] Insurance pays 2 to 1 if the dealer has blackjack.
        [playing] Your turn.
       *[over]
            { $canDeal ->
                [true] Deal again, or change your bet.
               *[false] Place your bet.
            }
    }
narration-glance-insurance-lost = No blackjack, insurance lost.

## For a quick listener

narration-new-shoe = New shoe.
narration-again = Again: { $news }
narration-held-back = Hand { $hand } has { $held }. { $dealer } That play was held back.
narration-insured-hand =
    { $fate ->
        [won] The hand won.
        [pushed] The hand pushed.
        [lost] The hand lost.
       *[surrendered] The hand was surrendered.
    }
narration-add-chips-by = To add { $amounts }, press { $keys }.
narration-holding =
    .dealer =
        { $end ->
            [blackjack] Dealer has { $cards }, blackjack.
            [bust] Dealer has { $cards }, total { $points }, bust.
           *[total] Dealer has { $cards }, total { $points }.
        }
    .own =
        { $hand ->
            [0] Your hand
           *[other] Hand { $hand }
        }
    .card =
        { $isFirst ->
            [true] { CAPITALISED($card) }, card { $place } of { $length }. { $owner }.
           *[false] { CAPITALISED($card) }, card { $place } of { $length }.
        }
