counting-system =
    { $system ->
        [hi-lo] Hi-Lo
        [ko] KO
        [hi-opt-i] Hi-Opt I
        [hi-opt-ii] Hi-Opt II
        [omega-ii] Omega II
        [zen] Zen
        [halves] Halves
       *[own] 自作のタグ
    }
counting-count-name =
    { $isTrue ->
        [true] トゥルーカウント
       *[false] ランニングカウント
    }
counting-count =
    { $isTrue ->
        [true] トゥルーカウント{ $count }
       *[false] ランニングカウント{ $count }
    }
counting-basis =
    { $basis ->
        [count] このカウントの場合
        [shoe] このシューの場合
       *[full] 新しいシューの場合
    }
counting-long-hand = { $cards }枚の{ $matchUp }
counting-chart-overruled =
    { $by ->
        [cards] 戦略表では{ $usual }ですが、このカードの組み合わせなら{ $play }です。
        [count] 戦略表では{ $usual }ですが、このカウントなら{ $play }です。
       *[shoe] 戦略表では{ $usual }ですが、このシューなら{ $play }です。
    }
counting-index-rule = { $at }以上なら{ $above }、それ未満なら{ $below }
counting-value =
    { $value ->
        [1] エース
       *[other] { $value }
    }
    .in-sentence =
        { $value ->
            [1] エース
           *[other] { $value }
        }
    .unseen =
        { $value ->
            [1] エースが{ $count }枚
            [10] 10点札が{ $count }枚
           *[other] { $value }が{ $count }枚
        }
counting-unseen = まだ見えていないカードは、{ $cards }。
counting-tag = { $cards }は{ $tag }
counting-leaving = { $count }以下でシューを離れます。
counting-misfit =
    { $misfit ->
        [tags] プランは別のタグ用なので、そのベットとインデックスは使いません。ラボで作り直してください。
        [decks] プランは別のデッキ数用なので、ここではそのベットとインデックスを使いません。ラボで作り直してください。
       *[rules] プランは別のルール用なので、その利益と危険度はここでは当てはまりません。
    }
counting-ramp-bet =
    { $hands ->
        [0] ベットなし
        [1] { $bet }
       *[other] { $bet }を{ $hands }ハンド
    }
counting-ramp-flat = どのカウントでも{ $bet }
counting-ramp-start = カウントが{ $count }未満で{ $bet }
counting-ramp-step = { $count }から{ $bet }
counting-method = 基準
    .help = コーチ、警告、ドリル、統計があなたのプレイを判定する基準です。
    .name =
        { $method ->
            [chart] 戦略表
            [count] カウント
           *[perfect] 完全プレイ
        }
    .note =
        { $method ->
            [chart] どのカードが出たかに関係なく、戦略表で判定します。
            [count] システムのインデックスで判定し、インデックスがない場面は戦略表で判定します。
           *[perfect] 実際に残っているカードでの最善手で判定します。
        }
    .meaning =
        { $method ->
            [chart] フルシューでの基本戦略です。手もとのカードの組み合わせでそれより得になるプレイも、正解です。
            [count] そのカウントでインデックスが示すプレイです。インデックスがなければ戦略表どおりです。
           *[perfect] シャッフル以降に見えたカードをすべて考えた、このシューでの最善手です。
        }
    .what-is-right = 正解とするもの
counting-choose-system = システム
    .help = 数え方、つまり各カードでいくつ足すかを選びます。
counting-systems = システム
counting-tags = タグ
counting-system-note =
    { $isBalanced ->
        [true] { $system }：{ $tags }と数えます。0から始めて、トゥルーカウントで判断します。
       *[false] { $system }：{ $tags }と数えます。アンバランス型なので、このテーブルでは{ $start }から始めて、ランニングカウントで判断します。
    }
counting-working = 「{ $table }」での各カードの価値を計算中です。
counting-removal = 「{ $table }」での各カードの価値
    .card = 1枚減るカード
    .effect = エッジへの影響
    .tag = あなたのタグ
    .row =
        { $falls ->
            [true] { $card }が1枚減ると、エッジは{ NUMBER($percent, minimumFractionDigits: 3, maximumFractionDigits: 3) }%下がります。あなたのタグは{ $tag }です。
           *[false] { $card }が1枚減ると、エッジは{ NUMBER($percent, minimumFractionDigits: 3, maximumFractionDigits: 3) }%上がります。あなたのタグは{ $tag }です。
        }
counting-correlation = 各システムとの一致の度合い
    .betting = ベット相関
    .insurance = 保険相関
    .row = { $system }：ベット相関{ NUMBER($betting, minimumFractionDigits: 2, maximumFractionDigits: 2) }、保険相関{ NUMBER($insurance, minimumFractionDigits: 2, maximumFractionDigits: 2) }。
counting-own-tags = 自作のタグ
    .help = 独自のシステムを作れます。
    .note = 各カードでカウントに足す数を、0.5刻みで決めます。10には絵札も含みます。
    .field = このカードが見えたとき、カウントに足す数です。
counting-use-tags = このタグを使う
    .help = これをあなたのシステムにします。
counting-bad-tags =
    { $fault ->
        [size] タグは、マイナス{ $most }から{ $most }までの0.5刻みの数にしてください。
        [alike] タグがすべて同じでは、カウントから何もわかりません。
       *[tens] カウントが高いほど有利なシューになるよう、10のタグは全カードの平均以下にしてください。
    }
