table-name = ブラックジャックのテーブル
table-title =
    { $isLong ->
        [true]
            { $state ->
                [practice] { $table }（練習）
                [unsaved] { $table }（未保存）
               *[usual] { $table }
            }
       *[false]
            { $state ->
                [practice] Vegas Blackjack：{ $table }（練習）
                [unsaved] Vegas Blackjack：{ $table }（未保存）
               *[usual] Vegas Blackjack：{ $table }
            }
    }
table-quit = 終了
    .help = ここをクリックすると終了します。途中のハンドもそのまま残ります。
table-status-help = 最新のメッセージです。ほかのメッセージは{ KEY("olderMessage") }キーと{ KEY("newerMessage") }キーでたどれます。
table-bankroll = 所持金
    .help = テーブルに出している分を除いた、あなたのお金です。
table-chip = { BEFORE_NOUN($amount) }チップ
table-undo = 戻す
table-clear = 消去
table-repeat = 同額
table-amount = 金額
table-hint = ヒント
table-felt-help = フェルトです。このテーブルのルールが印刷されています。
table-headline = ブラックジャックの配当は{ $odds }
    .odds =
        { $pays ->
            [1] 1対1
            [1.2] 6対5
           *[1.5] 3対2
            [2] 2対1
        }
table-dealers-rule =
    { $hitsSoft17 ->
        [true] ディーラーは16以下とソフト17でヒット
       *[false] ディーラーは16以下でヒット、17以上でスタンド
    }
table-band-insurance = インシュランスの配当は2対1
table-band-charlie = { $cards }枚チャーリーで勝ち
table-band-wins = 勝ちの配当は2対1
table-band-late-surrender = レイトサレンダー
table-band-early-surrender = アーリーサレンダー
table-band-decks = { $decks }デッキ使用
table-lettering = { $headline }。{ $dealer }。{ $band }
table-blackjack-pays = ブラックジャックは{ common-odds }
table-limits = ベット{ $least }から{ $most }
table-minimum = ベット{ $least }から
table-bet = ベット
table-bet-line-help = ベットラインです。いま賭けている全額を示します。チップをフェルトに置くとベットでき、ここのチップをクリックすると戻せます。
table-shoe-help = シューです。カットカードが出ると、そのラウンドの後でディーラーがシャッフルします。
table-discards = 捨て札
    .help = 使い終わったカードです。トレイがいっぱいで、シュー全体の量になります。
table-cards-left = 残り{ $cards }枚
table-last-round = 最終ラウンド
table-just-shuffled = シャッフル直後
table-insured = 保険{ $amount }
table-insurance = 保険
    .question = { $cost }で保険をかけますか？
table-out-of-chips = チップ切れ
    .question =
        { $hasSome ->
            [true] 最低ベットに足りませんか？当店から{ $amount }をどうぞ。
           *[false] チップ切れですか？当店から{ $amount }をどうぞ。
        }
table-dealers-hand = ディーラーのハンド
    .help = ディーラーのカードです。2枚目は、あなたのプレイが終わるまで伏せてあります。
table-dealer = ディーラー
table-dealers-total =
    { $end ->
        [blackjack] ブラックジャック
        [ace] エース
        [bust] { $points }、バースト
       *[total] { $points }
    }
table-hand =
    { $hand ->
        [0] あなたのハンド
       *[other]
            { $isInPlay ->
                [true] ハンド{ $hand }、プレイ中
               *[false] ハンド{ $hand }
            }
    }
table-hand-help = { table-hand }。カードの下に、合計、賭け金、結果が出ます。
table-result =
    { $outcome ->
        [blackjack] ブラックジャック { $signed }
        [charlie] チャーリー { $signed }
        [win] 勝ち{ $amount }
        [lose] 負け{ $amount }
        [bust]
            { $isNothing ->
                [true] バースト
               *[false] バースト { $signed }
            }
        [surrender] サレンダー { $signed }
       *[push]
            { $namesBlackjack ->
                [true] ブラックジャック同士
               *[false] 引き分け
            }
    }
table-moment-blackjack = ブラックジャック！
table-moment-both-blackjack = 両者ブラックジャック
table-moment-dealer-blackjack = ディーラーがブラックジャック
table-moment-dealer-busts = ディーラーバースト！
table-moment-peek = ピーク中…
table-moment-trophy = トロフィー：{ $trophy }
table-moment-cleaned-out = すっからかん！
table-moment-bust = バースト！
table-moment-charlie = { $cards }枚チャーリー！
table-new-game-question =
    { $kind ->
        [practice] この練習ゲームを、同じカードでやり直しますか？
        [visit] この来店を、最初のラウンドからやり直しますか？
        [deal] この勝負を、最初のラウンドからやり直しますか？
        [daily] この日のハンドを最初からやり直しますか？
        [tournament] このトーナメントを棄権して、新しく始めますか？
       *[table] 「{ $table }」で最初からやり直しますか？今の{ $held }を手放し、{ $start }と新しいシューで始めます。ほかのテーブルはそのままです。
    }
table-place-bet = ベットする
    .help = ベットラインのチップを、この金額に置き換えます。
table-bet-field = 金額
    .help = 金額を整数で入力します。
table-available =
    { $spots ->
        [1] { $amount }まで賭けられます。
       *[other] 各ハンドに{ $amount }まで賭けられます。
    }
table-seats-note = テーブルは{ $seats }席です。ベットはあなたの各ハンドに置かれます。1つだけ選ぶには、そのサークルをクリックするか、{ KEY("nextSpot") }キーを押します。
table-sit-down = 着席
    .help = 次のディールから、この席でプレイします。
table-your-hands = ハンド数
    .help = あなたが使う席の数です。
table-other-players = 相席の人数
    .help = あなたより先に、戦略表どおりにプレイします。
table-same-again = 前回と同じ：{ $amount }
table-plate =
    { $hand ->
        [0] あなた
       *[other]
            { $isTight ->
                [true] #{ $hand }
               *[false] ハンド{ $hand }
            }
    }
table-circle-help =
    { $spots ->
        [1] あなたの席です。ここのチップをクリックすると戻せます。
       *[other] あなたのハンドの1つです。サークルをクリックするかチップを置くと、このハンドだけにベットします。その後、チップをクリックすると1枚戻せます。
    }
table-rack-help = あなたのお金です。目標に届くとラックがいっぱいになります。あと{ $amount }です。
table-moment-big-win = { $amount }の勝ち！
table-rule-decks = { $decks }デッキ
table-rule-hits-soft-17 = ディーラーはソフト17で引く
table-rule-charlie = { $cards }枚チャーリーで勝ち
table-rule-wins = 勝ちの配当は2対1
table-rule-surrender =
    { $isEarly ->
        [true] アーリーサレンダー
       *[false] レイトサレンダー
    }
table-rule-no-peek =
    { $originalBetOnly ->
        [true] ピークなし：追加分は返却
       *[false] ピークなし：追加分も没収
    }
table-rule-double = ダブルは{ $least }から11のみ
table-rule-no-split = スプリット不可
table-rule-no-double-after-split = スプリット後ダブル不可
table-others-hand =
    { $outcome ->
        [blackjack] ブラックジャック
        [charlie] チャーリー
        [win] { $points }、勝ち
        [lose] { $points }、負け
        [push] { $points }、引き分け
        [bust] { $points }、バースト
        [surrender] 降りた
       *[other] { $points }
    }
    .tight =
        { $result ->
            [won] { $points }+
            [lost] { $points }-
           *[pushed] { $points }=
        }
