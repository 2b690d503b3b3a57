training-notes = メモ
training-practice-note = 練習ゲーム中の答えは、記録に残りません。
training-right = 正解。
training-wrong = 不正解。
training-score = { $answered }問中{ $right }問正解。
training-ramp-after =
    { $leaves ->
        [true] コーチ：{ $count }では、このシューを離れるプランです。
       *[false] コーチ：{ $count }では、ベット表は{ $bet }ではなく{ $wanted }です。
    }
training-ramp-before =
    { $leaves ->
        [true] ちょっと待って。{ $count }では、このシューを離れるプランです。「このシューを離れる」は、「コーチ」メニューの「カウンティング」にあります。残るなら、もう一度ディールしてください。
       *[false] ちょっと待って。{ $count }では、ベット表は{ $bet }ではなく{ $wanted }です。それでもよければ、もう一度ディールしてください。
    }
training-more-hands = コーチ：このカウントでは、{ $hands }ハンドでプレイするプランです。
training-count-check = カウント確認
    .question = 配る前にひとつ。ランニングカウントはいくつですか？
    .right = 正解、{ $count }です。
    .go-on = では、ベットしてディールをどうぞ。
training-running-count = カウント
    .help = ランニングカウントを入力します。
training-check-count = 確認
    .help = カウントが合っているかを伝えます。
training-count-is =
    { $isRight ->
        [true] 正解。カウントは{ $count }です。
       *[false] 不正解。カウントは{ $answer }ではなく{ $count }です。
    }
training-introduction = 0から始めます。{ $tags }と数えます。
training-length = 枚数
    .help = 次に配るカードの枚数です。「1デッキ」では2枚を残し、ペースが「手動」なら時間を計ります。
    .option =
        { $cards ->
            [52] 1デッキ
           *[other] { $cards }枚
        }
training-pairs = 2枚ずつ
    .help = 2枚を同時にめくります。大きいカードと小さいカードを打ち消す練習になります。
training-deck-time = 1デッキに{ $seconds }秒かかりました。
    .best =
        { $isNew ->
            [true] 今回の自己ベストです。
           *[false] 今回の自己ベストは{ $best }秒です。
        }
training-pace = ペース
    .help = 1枚を見せる時間です。「手動」では、Enterキーで次を配ります。
    .option =
        { $seconds ->
            [0] 手動
           *[other] { $seconds }秒
        }
training-start = 開始
    .help = 新しいカードを配ります。0から数えます。
training-go-on = 続ける
    .help = 残りのカードを配ります。
training-next-card = 次のカード
    .help = もう1枚配ります。
training-pause = 一時停止
    .help = 続けるまで、配るのを止めます。
training-paused = 一時停止中。
training-paused-by-itself = カウントドリルは一時停止中です。
training-card-of = { $cards }枚中{ $card }枚目
training-cards = { $cards }枚
training-what-is-the-count = カウントはいくつですか？
training-how-to-answer =
    { $style ->
        [keys] { "" }
       *[gestures] 上下のスワイプで合わせて、ダブルタップします。
    }
training-drill-count = カウント
    .help = 聞かれたら、ここにカウントを入力します。
training-working = 1枚ごとのカウントは、{ $steps }。
    .step = { $card }で{ $count }
training-task =
    { $method ->
        [chart] 「{ $table }」で、新しいシューのときの最善手を選んでください。
        [count] 「{ $table }」で、カウントに合ったプレイを選んでください。
       *[perfect] 「{ $table }」で、残りのカードでの最善手を選んでください。残りが示されないときは、新しいシューでの最善手を選んでください。
    }
training-index-task = 「{ $table }」で、{ $system }に従ったプレイを選んでください。
training-answer-with =
    { $style ->
        [gestures] テーブルと同じジェスチャで答えます。1本指の長押しで問題を繰り返します。
       *[keys]
            { $hasGestures ->
                [true] テーブルと同じキーかジェスチャで答えます。{ KEY("status") }キーで問題を繰り返します。
               *[false] テーブルと同じキーで答えます。{ KEY("status") }キーで問題を繰り返します。
            }
    }
training-common-case = このハンドは、多くの人が間違えます。
training-habit = これは、特に高くついている癖の1つです。
training-top-index = これは、特に得なインデックスの1つです。
training-own-mistake = このハンドはテーブルで{ $count }回間違え、{ $cost }の損をしています。
training-drill-table = ドリルのテーブル
training-question =
    { $afterSplit ->
        [true] スプリット後、あなたは{ $cards }。ディーラーは{ $up }。
       *[false] あなたは{ $cards }。ディーラーは{ $up }。
    }
training-insurance = 保険は？
training-no-doubling = ダブル不可。
training-caption =
    { $afterSplit ->
        [true] スプリット後：{ $total }
       *[false] あなた：{ $total }
    }
training-choices = { CAPITALISED($choices) }？
    .choice =
        { $action ->
            [hit] ヒット
            [stand] スタンド
            [double] ダブル
            [split] スプリット
            [surrender] サレンダー
            [insure] 保険あり
           *[decline] 保険なし
        }
training-not-allowed = このハンドではできません。
training-answer-help = この答えを選びます。{ $key }キーでも同じです。
training-how-to-close =
    { $canSplit ->
        [true] ウインドウを閉じるには、右にスワイプしてから、2本指で下にスワイプします。
       *[false] ウインドウを閉じるには、2本指で下にスワイプします。
    }
training-last-answer = 前の答え：
training-correction = { $hand }では、{ $play }です。
training-given-up = あなたの手では、{ $bet }のベットで{ $cost }の損です。
training-learnt =
    { $all ->
        [1]
            { $learnt ->
                [0] 覚えるハンドは1つです。
               *[other] 間違えた1つのハンドを習得しました。
            }
       *[other] 間違えた{ $all }ハンドのうち、{ $learnt }ハンドを習得しました。
    }
training-answer-field-help = ここに答えを入力します。
training-check = 確認
    .help = 正解かどうかを伝えて、次の問題を出します。
training-true-count-quiz = トゥルーカウントドリル
    .introduction =
        { $rounding ->
            [nearest] ランニングカウントを残りのデッキ数で割り、近いほうの整数に丸めます。3.5は4に、マイナス3.5はマイナス3になります。
            [truncate] ランニングカウントを残りのデッキ数で割り、端数を捨てます。3.5は3に、マイナス3.5はマイナス3になります。
           *[down] ランニングカウントを残りのデッキ数で割り、小さいほうの整数に切り下げます。3.5は3に、マイナス3.5はマイナス4になります。
        }
    .question = ランニングカウント{ $running }、残り{ $decks }デッキ。トゥルーカウントは？
    .working =
        { $isRounded ->
            [true] { CAPITALISED($running) }割る{ $decks }は{ $exact }で、丸めると{ $answer }です。
           *[false] { CAPITALISED($running) }割る{ $decks }は{ $exact }です。
        }
training-bet-quiz = ベットドリル
    .introduction =
        { $asksHands ->
            [true] プランでのハンド数を答えてください。見送るときや離れるときは0です。
           *[false] プランでの1ハンドあたりのベットを答えてください。見送るときや離れるときは0です。
        }
    .label = 答え
    .question = ランニングカウント{ $running }、残り{ $decks }デッキ。
    .asks =
        { $asksHands ->
            [true] ハンド数は？
           *[false] ベットは？
        }
    .working =
        { $does ->
            [leaves] { $count }では、シューを離れるプランです。
            [sits] { $count }では、見送るプランです。
           *[bets] { $count }では、プランのベットは{ $bet }です。
        }
training-decks-left-quiz = 残りデッキドリル
    .introduction = シューは最初{ $decks }デッキでした。{ $within }目で見るなら、捨て札が手がかりです。耳で聞くなら、ディーラーの分も含めて19ハンドで1デッキと考えます。
    .within =
        { $quarters ->
            [1] 残りを、4分の1デッキ以内の誤差で見積もってください。
            [2] 残りを、半デッキ以内の誤差で見積もってください。
           *[other] 残りを、1デッキ以内の誤差で見積もってください。
        }
    .question = プレイヤー{ $players }人とディーラーで、{ $rounds }ラウンド終了。残りは何デッキ？
    .working = { $dealt }枚出たので、残りは{ $decks }デッキのうち{ $left }デッキでした。
    .tray = 捨て札（全{ $decks }デッキ）
training-count-checks = カウントを聞く
    .help = ときどき、配る前にディーラーがランニングカウントを尋ねます。
    .option =
        { $often ->
            [never] なし
            [seldom] たまに
           *[often] 頻繁に
        }
training-judge-bets = ベットを判定
    .help = ベットがベット表と違うとき、コーチが伝えます。
training-as-in-casino = カジノと同じ
    .help = ラウンドが終わるまで、合計の表示も読み上げもしません。残り枚数の代わりに、捨て札のトレイが出ます。
training-no-ramp = システムは{ $system }です。ベットを判定するには、先にラボでベット表を作ってください。
training-ramp = システムは{ $system }です。ベット表は、{ $ramp }です。
training-counting-drill = カウントドリル
    .help = 好きなペースでカードを配り、カウントを尋ねます。
    .asks = 続けて出るカードのランニングカウント。
training-decks-left = 残りデッキ
    .help = 残りのデッキ数を見積もる問題を出します。
    .asks = 残りのデッキ数。目なら捨て札から、耳なら終わったラウンド数から見積もります。
training-true-count = トゥルーカウント
    .help = ランニングカウントをトゥルーカウントに直す問題を出します。
    .asks = ランニングカウントを残りのデッキ数で割った値。KOなら、このドリルと1つ前のドリルは不要です。
training-index-drill = インデックスドリル
    .help = このテーブルで特に得なインデックスを出題します。
    .asks = 重要インデックスを、その値のすぐ上かすぐ下のカウントで。テーブルと同じキーで答えます。
training-drill = ドリル
    .asks = 出題内容
training-skill =
    { $skill ->
        [tableCount] 実戦のカウント
        [bets] ベット表どおりのベット
        [cards] カウントドリル
        [trueCount] トゥルーカウント
        [decksLeft] 残りデッキ
       *[indices] インデックス
    }
training-progress = 上達の様子
    .skill = 正解率
    .latest = 直近の日
    .before = それ以前
    .days = 日ごと
    .score = { $asked }問中{ $percent }%
    .untried = 未挑戦
    .row =
        { $isTried ->
            [true] { $skill }：直近の日は{ $score }正解。
           *[false] { $skill }：未挑戦。
        }
    .earlier = それ以前の{ $days }日間は{ $score }。
