chart-caption =
    { $cards ->
        [0]
            { $kind ->
                [hard] ハード
                [soft] ソフト
               *[pair] ペア
            }
       *[other] { $cards }枚
    }
chart-for-two-cards = （2枚）
chart-dealer = ディーラー
chart-ace-letter = A
chart-row-label =
    { $holdsLower ->
        [true]
            { $kind ->
                [pair] ～{ $card },{ $card }
                [soft]
                    { $isLong ->
                        [true] ～A+{ $rest }
                       *[false] ～A,{ $rest }
                    }
               *[hard] ～{ $value }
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
                [1] エースのペア
               *[other] { $value }のペア
            }
        [soft] ソフト{ $value }
       *[hard] ハード{ $value }
    }
chart-long-row =
    { $isSoft ->
        [true]
            { $holdsLower ->
                [true] { $cards }枚のソフト{ $value }以下
               *[false] { $cards }枚のソフト{ $value }
            }
       *[false]
            { $holdsLower ->
                [true] { $cards }枚のハード{ $value }以下
               *[false] { $cards }枚のハード{ $value }
            }
    }
chart-place = { $row }対{ $up }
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
chart-or-else = { $play }、できなければ{ $second }
chart-value =
    { $isGain ->
        [true] { $play } +{ NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
       *[false] { $play } { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
    }
    .said =
        { $isGain ->
            [true] { $play }はプラス{ $percent }%
           *[false] { $play }はマイナス{ $percent }%
        }
chart-has-index =
    { $isTop ->
        [true] 重要インデックス、{ $at }から{ $play }
       *[false] インデックス、{ $at }から{ $play }
    }
chart-your-hand = 今のハンド
chart-with-mistakes = ミスあり
chart-key = Hはヒット、Sはスタンド、Dはダブル、Pはスプリット、Rはサレンダー。できないときは小文字に従います。
chart-long-hands = ここではチャーリーで勝てるため、3枚以上のハンドには、ペアの後に専用の表があります。
chart-barred = 今は{ $play }を選べません。戦略表の次善手は{ $next }です。
chart-row-is-average = 各行は、多くのハンドの平均です。
chart-about = 「{ $table }」での、新しいシューの最善手です。
    .help = 左で自分のハンドを、上でディーラーのカードを探します。マスをクリックすると、各プレイの損益がベットに対する割合で出ます。
chart-how-to-move =
    { $style ->
        [keys] 矢印キーでマスを移動します。
       *[gestures] 上下左右のスワイプでマスを移動します。
    }
chart-working = 戦略表を計算中です。
chart-ask-again = 再計算
chart-detail = { CAPITALISED($place) }：
chart-save = ページ保存
    .help = 戦略表を、どのブラウザでも印刷できるページとして保存します。
chart-shade = ミスに網かけ
    .help = このテーブルでミスによる損が大きいマスほど、濃くなります。
chart-no-mistakes = このテーブルでのミスは記録にありません。
chart-mistakes-here =
    { $count ->
        [0] ここでのミスはありません。
       *[other] ここでのミスは{ $count }回、{ $cost }の損です。
    }
chart-costliest = ミスがいちばん高くついているのは、{ $place }です。
chart-indices = インデックス
    .help = カウンターが戦略表と違うプレイに切り替えるカウントを表示します。
chart-working-on-indices = インデックスを計算中です。
chart-index-key = 数字は、1文字目のプレイから2文字目に切り替わるカウントです。枠付きは特に得なものです。
chart-index =
    { $isFallback ->
        [true] ほかによい手が選べないとき、{ $rule }
       *[false] { $rule }
    }
chart-no-index = インデックスなし。このプレイはカウントで変わりません。
chart-top-index = 重要インデックスです。
chart-system =
    { $isBalanced ->
        [true] { $system }、トゥルーカウントで判断。
       *[false] { $system }、ランニングカウントで判断。
    }
chart-insure-at = { $count }以上で保険をかけます。
chart-page-title = 「{ $table }」の戦略
chart-page-dealer =
    { $dealerHitsSoft17 ->
        [true] ディーラーは16以下とソフト17で引き、それ以外はスタンドします。
       *[false] ディーラーは16以下で引き、17以上は必ずスタンドします。
    }
chart-page-tags = { $tags }と数えます。
chart-page-index =
    { $isFallback ->
        [true] ({ $below } { $at } { $above })
       *[false] { $below } { $at } { $above }
    }
chart-page-index-key = 「H 2 S」は、カウントが2未満ならヒット、2以上ならスタンドの意味です。かっこ付きは、ほかによい手が選べないときに使います。特に得なものには下線があります。
chart-page-top = まず覚えるもの
    .item = { CAPITALISED($place) }：{ $index }。
chart-row-sentence =
    { $isAlways ->
        [true] { CAPITALISED($row) }。常に{ $usual }。
       *[false] { CAPITALISED($row) }。{ $parts }、それ以外は{ $usual }。
    }
chart-row-part = 相手が{ $cards }なら{ $play }
chart-row-run = { $first }から{ $last }
chart-row-up =
    { $value ->
        [1] エース
       *[other] { $value }
    }
chart-row-double-or-stand = ダブル、できなければスタンド
chart-row-none = 戦略表に{ $total }の行はありません。
