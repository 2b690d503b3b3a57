narration-welcome = Vegas Blackjackへようこそ。内蔵音声は{ KEY("ownVoice") }キー、ヘルプは疑問符（?）キー、レッスンはWキーです。耳でプレイするには、画面を2本指で長押ししてください。
    .shown = ようこそ！チップをクリックして賭け、「ディール」をクリック。
narration-total =
    { $end ->
        [blackjack] ブラックジャック
        [bust] { $points }、バースト
        [charlie] { $points }、チャーリー
        [surrender] { $points }、サレンダー
        [soft] ソフト{ $points }
       *[hard] { $points }
    }
narration-cards-and-total =
    { $end ->
        [blackjack] { $cards }、ブラックジャック
        [bust]
            { $isBrief ->
                [true] { $cards }、バースト
               *[false] { $cards }、合計{ $points }、バースト
            }
        [charlie] { $cards }、合計{ $points }、チャーリー
        [surrender] { $cards }、合計{ $points }、サレンダー
        [soft] { $cards }、ソフト{ $points }
       *[hard] { $cards }、合計{ $points }
    }
narration-cards-alone =
    { $end ->
        [blackjack] { $cards }、ブラックジャック
        [bust] { $cards }、バースト
        [charlie] { $cards }、チャーリー
        [surrender] { $cards }、サレンダー
       *[other] { $cards }
    }
narration-tray = 捨て札はトレイの約{ $percent }%。
narration-pair =
    { $value ->
        [1] エースのペア、ソフト{ $points }
       *[other] { $value }のペア、合計{ $points }
    }
narration-and-then = { $first }、次が{ $second }
narration-comma-and = { $first }、{ $second }
narration-at-table =
    { $isPractice ->
        [true] { $table }で練習ゲーム。
       *[false] { $table }のテーブル。
    }
narration-seats =
    { $isLater ->
        [true]
            { $others ->
                [0] 次のディールから、あなたは{ $spots }ハンド、相席なし。
               *[other] 次のディールから、あなたは{ $spots }ハンド、相席は{ $others }人。
            }
       *[false]
            { $others ->
                [0] あなたは{ $spots }ハンド、相席なし。
               *[other] あなたは{ $spots }ハンド、相席は{ $others }人。
            }
    }
narration-limits = ベットは{ $least }から{ $most }まで。
narration-place-your-bet = ベットをどうぞ。
narration-just-deal = ベット済み。ディールをどうぞ。
narration-bet =
    { $spots ->
        [1] ベット{ $amount }。
       *[other]
            { $isBrief ->
                [true] ベット{ $amount }ずつ。
               *[false] { $spots }ハンドに{ $amount }ずつベット。
            }
    }
narration-bet-in-all = ベット合計{ $amount }。
narration-bet-with-insurance = ベット{ $amount }、うち保険{ $insurance }。
narration-bet-was = ベットは{ $amount }でした。
narration-bet-cleared = ベット取り消し。
narration-no-bet = ベットはまだです。
narration-bankroll = 所持金{ $amount }。
narration-gift =
    { $why ->
        [daily] 本日の無料チップ{ $amount }をどうぞ。
       *[getChips] 無料チップ{ $amount }をどうぞ。
    }
narration-trophy = トロフィー獲得：{ $trophy }。
narration-shuffle =
    { $isBrief ->
        [true] シャッフル。
       *[false]
            { $ranOut ->
                [true] シューが尽きたので、捨て札をシャッフル。
               *[false] ディーラーがシャッフル。
            }
    }
narration-dealt = { CAPITALISED($held) }。
narration-blackjack = ブラックジャック！
narration-holds =
    { $hand ->
        [0]
            { $isDoubled ->
                [true]
                    { $isPast ->
                        [true] あなたはダブルして{ $held }でした。
                       *[false] あなたはダブルして{ $held }。
                    }
               *[false]
                    { $isPast ->
                        [true] あなたは{ $held }でした。
                       *[false] あなたは{ $held }。
                    }
            }
       *[other]
            { $isDoubled ->
                [true]
                    { $isPast ->
                        [true] ハンド{ $hand }はダブルして{ $held }でした。
                       *[false] ハンド{ $hand }はダブルして{ $held }。
                    }
               *[false]
                    { $isPast ->
                        [true] ハンド{ $hand }は{ $held }でした。
                       *[false] ハンド{ $hand }は{ $held }。
                    }
            }
    }
narration-holds-in-play = プレイ中のハンド{ $hand }は{ $held }。
narration-other-holds = { $name }は{ $held }。
narration-dealer-shows =
    { $isBrief ->
        [true] ディーラー{ $card }。
       *[false] ディーラーは{ $card }。
    }
narration-no-blackjack-underneath = ディーラーにブラックジャックなし。
narration-insurance-question =
    { $isBrief ->
        [true] 保険は？
       *[false] { $cost }で保険をかけますか？
    }
narration-after-insurance =
    { $hasPeeked ->
        [true]
            { $isInsured ->
                [true] ブラックジャックなし、保険は没収。
               *[false] ブラックジャックなし。
            }
       *[false]
            { $isInsured ->
                [true] 保険あり。
               *[false] 保険なし。
            }
    }
narration-insurance-lost = 保険は没収。
narration-drew =
    { $hand ->
        [0] 引いて{ $held }。
       *[other] ハンド{ $hand }は引いて{ $held }。
    }
narration-doubled =
    { $hand ->
        [0]
            { $isBrief ->
                [true] ダブル。
               *[false] ダブルで賭け金{ $stake }。
            }
       *[other]
            { $isBrief ->
                [true] ハンド{ $hand }、ダブル。
               *[false] ハンド{ $hand }、ダブルで賭け金{ $stake }。
            }
    }
narration-stood =
    { $hand ->
        [0] { $points }でスタンド。
       *[other] ハンド{ $hand }は{ $points }でスタンド。
    }
narration-surrendered =
    { $hand ->
        [0] サレンダー。
       *[other] ハンド{ $hand }はサレンダー。
    }
narration-split = スプリット。
narration-now-hand =
    { $isBrief ->
        [true] ハンド{ $hand }の番、{ $held }。
       *[false] 全{ $hands }ハンド中、ハンド{ $hand }の番。{ $held }。
    }
narration-waits = ハンド{ $hand }は{ $cards }で待機。
narration-won = { $amount }の勝ち。
narration-lost =
    { $isBrief ->
        [true] { $amount }負け。
       *[false] { $amount }の負け。
    }
narration-even =
    { $isPush ->
        [true] 引き分け。
       *[false] 差し引きゼロ。
    }
narration-all-hands =
    { $hands ->
        [2]
            { $fate ->
                [won] 両方とも勝ち。
                [pushed] 両方とも引き分け。
                [lost] 両方とも負け。
               *[surrendered] 両方ともサレンダー。
            }
       *[other]
            { $fate ->
                [won] { $hands }ハンドすべて勝ち。
                [pushed] { $hands }ハンドすべて引き分け。
                [lost] { $hands }ハンドすべて負け。
               *[surrendered] { $hands }ハンドすべてサレンダー。
            }
    }
narration-tally = 内訳は、{ $parts }。
    .part =
        { $fate ->
            [won] 勝ちが{ $hands }ハンド
            [pushed] 引き分けが{ $hands }ハンド
            [lost] 負けが{ $hands }ハンド
           *[surrendered] サレンダーが{ $hands }ハンド
        }
narration-each-hand = { CAPITALISED($parts) }。
    .part =
        { $fate ->
            [blackjack] ハンド{ $hand }はブラックジャックで勝ち
            [tiedBlackjack] ハンド{ $hand }はブラックジャックで引き分け
            [won] ハンド{ $hand }は勝ち
            [pushed] ハンド{ $hand }は引き分け
            [lost] ハンド{ $hand }は負け
           *[surrendered] ハンド{ $hand }はサレンダー
        }
narration-insurance-result =
    { $isPaid ->
        [true] 保険の勝ち{ $amount }を含みます。
       *[false] 保険の負け{ $amount }を含みます。
    }
narration-dealer-had =
    { $end ->
        [blackjack] ディーラー、ブラックジャック。
        [bust] ディーラー{ $points }、バースト。
       *[total] ディーラーは{ $points }。
    }
narration-dealer-bust = ディーラー、バースト。
narration-dealers-cards =
    { $end ->
        [blackjack] ディーラーは{ $cards }、ブラックジャック。
        [bust] ディーラーは{ $cards }、引いて{ $draws }、合計{ $points }、バースト。
       *[total]
            { $hasDrawn ->
                [true] ディーラーは{ $cards }、引いて{ $draws }、合計{ $points }。
               *[false] ディーラーは{ $cards }、合計{ $points }。
            }
    }
narration-opening-bet-only = 没収は最初のベットだけ。
narration-no-cards = カードはまだです。
narration-no-company = 相席の人はいません。
narration-no-round = 着席してから、終わったラウンドはまだありません。
narration-last-round = 前のラウンド。
narration-option = { $command }は、{ $how }。
narration-same-bet-again = 同じベットでもう一度
narration-add-chips =
    { $style ->
        [keys]
            { $count ->
                [1] { $amounts }を足すには、1のキー。
                [2] { $amounts }を足すには、1か2のキー。
               *[other] { $amounts }を足すには、1から{ $count }のキー。
            }
       *[gestures]
            { $count ->
                [1] { $amounts }を足すには、1本指でタップ。
                [2] { $amounts }を足すには、1本か2本の指でタップ。
               *[other] { $amounts }を足すには、1本から{ $count }本の指でタップ。
            }
    }
narration-larger-chips = 高額のチップは「プレイ」メニューにあります。
narration-out-of-chips =
    { $hasSome ->
        [true]
            { $style ->
                [keys] 最低ベットに足りません。無料でもらうには、{ $how }キー。
               *[gestures] 最低ベットに足りません。無料でもらうには、{ $how }。
            }
       *[false]
            { $style ->
                [keys] チップ切れです。無料でもらうには、{ $how }キー。
               *[gestures] チップ切れです。無料でもらうには、{ $how }。
            }
    }
narration-other-ways =
    { $style ->
        [keys] 合計は{ KEY("myTotal") }。アップカードは{ KEY("dealersCard") }。ヘルプは{ $help }。メニューは{ $menus }。
       *[gestures] メニューとヘルプは、2本指で上にスワイプ。
    }
narration-leave-practice = 練習ゲームは「テーブル」メニューで終了できます。
narration-in-menu-bar = メニューバー。
narration-every-spot = すべてのハンドにベットします。
narration-company = 相席は{ $company }。
narration-spot-holds = ハンド{ $spot }、ベット{ $amount }。
narration-other-split = { $name }はスプリットして、{ $held }。
narration-bet-on-spot = ハンド{ $spot }にベット{ $amount }。
narration-bets = ベットは順に{ $amounts }。
narration-bets-were = ベットは順に{ $amounts }でした。
narration-reward = { $reward }を獲得。「トロフィー」で選べます。
narration-glance =
    { $phase ->
        [betting]
            { $canDeal ->
                [true] よろしければ、ディールをどうぞ。
               *[false] ベットをどうぞ。
            }
        [insurance] ディーラーがブラックジャックなら、保険の配当は2対1。
        [playing] あなたの番です。
       *[over]
            { $canDeal ->
                [true] 続けてディールするか、ベットを変えてください。
               *[false] ベットをどうぞ。
            }
    }
narration-glance-insurance-lost = ブラックジャックなし、保険は没収。
narration-new-shoe = 新しいシュー。
narration-again = もう一度。{ $news }
narration-held-back = ハンド{ $hand }は{ $held }。{ $dealer }今の操作は見送りました。
narration-insured-hand =
    { $fate ->
        [won] ハンドは勝ち。
        [pushed] ハンドは引き分け。
        [lost] ハンドは負け。
       *[surrendered] ハンドはサレンダー。
    }
narration-add-chips-by = { $amounts }を足すには、{ $keys }のキー。
narration-holding =
    .dealer =
        { $end ->
            [blackjack] ディーラーは{ $cards }、ブラックジャック。
            [bust] ディーラーは{ $cards }、合計{ $points }、バースト。
           *[total] ディーラーは{ $cards }、合計{ $points }。
        }
    .own =
        { $hand ->
            [0] あなたのハンド
           *[other] ハンド{ $hand }
        }
    .card =
        { $isFirst ->
            [true] { CAPITALISED($card) }、全{ $length }枚の{ $place }枚目。{ $owner }。
           *[false] { CAPITALISED($card) }、全{ $length }枚の{ $place }枚目。
        }
