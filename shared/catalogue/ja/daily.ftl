daily-name =
    { $isFirst ->
        [true] 日替わり勝負、{ $day }
       *[false] 日替わり勝負に再挑戦、{ $day }
    }
daily-hand = 全{ $rounds }問の{ $round }問目
daily-score = { $score }点
daily-next-hand =
    { $hand ->
        [10] 最終問題。
       *[other] 第{ $hand }問。
    }
daily-points = 解答{ $answered }問、正解{ $right }問。
daily-how-again = ルールをもう一度聞くには、{ KEY("count") }キーを押すか、2本指で右にスワイプ。
daily-glance-choose = 最善手を選んでください。得点は判断で決まり、カードの運は関係ありません。
daily-glance-next = { KEY("deal") }キーで次の問題へ。
daily-table = この日のテーブル
    .heading = { $weekday }のテーブル
daily-decks = { $decks }デッキ。
daily-gone = デッキから抜いたカード：{ $cards }。
daily-gone-cards =
    { $value ->
        [1] エースを全部
        [10] 10点札を16枚のうち{ $count }枚
       *[other] { $value }を全部
    }
daily-twist-hitsSoft17 = ディーラーはソフト17でヒット。
    .cause = ふつうの戦略表では{ $play }ですが、このディーラーはソフト17でヒットします。
daily-twist-noDoubleAfterSplit = スプリット後のダブルは不可。
    .cause = ふつうの戦略表では{ $play }ですが、ここではスプリット後にダブルできません。
daily-twist-noPeek = ピークなし。ブラックジャックなら賭け金はすべて没収。
    .cause = ふつうの戦略表では{ $play }ですが、このディーラーはピークしていないので、まだブラックジャックの可能性があります。
daily-twist-surrender = サレンダーあり。
    .cause = ふつうの戦略表では{ $play }ですが、このテーブルにはサレンダーがあります。
daily-twist-earlySurrender = アーリーサレンダーあり、ピークなし。
    .cause = ふつうの戦略表では{ $play }ですが、このディーラーにはまだブラックジャックの可能性があり、サレンダーならそれを逃れられます。
daily-twist-fiveCards = 5枚そろえば必ず勝ち。
    .cause = ふつうの戦略表では{ $play }ですが、ここでは5枚そろえば必ず勝ちです。
daily-twist-sixCards = 6枚そろえば必ず勝ち。
    .cause = ふつうの戦略表では{ $play }ですが、ここでは6枚そろえば必ず勝ちです。
daily-twist-doubleWins = 勝ちの配当はすべて2対1。
    .cause = ふつうの戦略表では{ $play }ですが、ここでは勝ちの配当がすべて2対1なので、賭け金を増やすほど得です。
daily-cause-gone = ふつうの戦略表では{ $play }ですが、抜いたカードのせいで答えが変わります。10点札はふつう31%のところ、残りの{ $tens }です。
daily-cause-decks =
    { $decks ->
        [1] ふつうの戦略表では{ $play }ですが、1デッキでは、場に出たカードで答えが変わります。
       *[other] ふつうの戦略表では{ $play }ですが、このカードの組み合わせとルールでは答えが変わります。
    }
daily-verdict =
    { $isRight ->
        [true] 正解、{ $points }点。
       *[false]
            { $points ->
                [0] 正解は{ $play }でした。得点なし。
               *[other] 正解は{ $play }でした。部分点は{ $points }点。
            }
    }
daily-averages = 平均で、{ $outcomes }。
    .outcome =
        { $result ->
            [won] { $play }は{ $amount }の勝ち
            [lost] { $play }は{ $amount }の負け
           *[pushed] { $play }は損得なし
        }
daily-playing =
    { $action ->
       *[hit] ヒット
        [stand] スタンド
        [double] ダブル
        [split] スプリット
        [surrender] サレンダー
    }
daily-scorecard = 成績表
daily-result = 100点満点で{ $score }点です。
daily-streak =
    { $kind ->
        [practice] 今回は練習です。記録は初回のままです。
        [late] 後日プレイの扱いで、連続記録には入りません。
       *[counts] 連続記録は{ $streak }日間です。
    }
daily-chart-would = ふつうの6デッキ用戦略表どおりなら、{ $score }点でした。
daily-last-hand = 最終問題：{ $verdict }
daily-ending-review =
    { $style ->
        [keys] ハンドを復習するには、{ KEY("surrender") }キー。
       *[gestures] 「ハンドの復習」は「コーチ」メニューにあります。
    }
daily-review = この日のハンド
    .hand = 第{ $hand }問：手札は{ $cards }、相手は{ $up }
    .chose = あなたの選択は{ $play }。
daily-day-unplayed =
    { $isToday ->
        [true] まだプレイしていません。
       *[false] 未プレイ。今からでもプレイできます。
    }
daily-day-waits =
    { $isLate ->
        [true] 後日に始めて、{ $answered }問まで解答済み。
       *[false] 途中です。{ $answered }問まで解答済み。
    }
    .short = 途中
daily-day-old-waits = コーチとの20ラウンド勝負が途中です。
daily-day-played =
    { $isLate ->
        [true] 後日プレイで{ $score }点。
       *[false] 得点は{ $score }点。
    }
    .short =
        { $isLate ->
            [true] 後日{ $score }
           *[false] { $score }
        }
daily-played-out =
    { $result ->
        [won] ハンドは勝ち。
        [lost] ハンドは負け。
       *[pushed] ハンドは差し引きゼロ。
    }
daily-why-not =
    { $rival ->
        [double]
            { $best ->
                [hit] { $matchUp }でダブルすると、賭け金が倍になるうえ、その先のカードを引けません。
               *[stand] { $matchUp }は、賭け金を倍にして1枚の運に任せるより、そのままのほうが得です。
            }
        [split] スプリットにはベットがもう1つ必要で、ここでは{ common-a-card }から始まる2つのハンドは、今の1つより不利です。
       *[surrender] { $matchUp }は、続けたほうが、サレンダーで失うベットの半分より損が少なくなります。
    }
