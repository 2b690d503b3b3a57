challenge-trophy-blackjack = ナチュラル
    .how = ブラックジャックで勝つ
challenge-trophy-double = 一挙両得
    .how = ダブルしたハンドで勝つ
challenge-trophy-split = 各個撃破
    .how = スプリットして全勝する
challenge-trophy-charlie = おなじみチャーリー
    .how = チャーリーを作る
challenge-trophy-sevens = スリーセブン
    .how = 3枚の7で21を作る
challenge-trophy-threeHands = ハットトリック
    .how = 3席を使い、全ハンドで勝つ
challenge-trophy-fiveWins = 絶好調
    .how = 負けなしで5勝する
challenge-trophy-firstGoal = 旅立ち
    .how = ツアーで目標を達成する
challenge-trophy-flawless = 教科書どおり
    .how = ミスも助言もなしで来店を終える
challenge-trophy-wholeTour = 全店制覇
    .how = すべてのカジノで目標を達成する
challenge-trophy-beatCoach = 大金星
    .how = 週末の日替わり勝負で100点を取る
challenge-trophy-week = 常連さん
    .how = 日替わり勝負を7日連続で終える
challenge-trophy-tenWins = 雷に打たれて
    .how = 負けなしで10勝する
challenge-trophy-allStars = 満天の星
    .how = ツアーの星をすべて集める
challenge-trophy-month = 皆勤賞
    .how = 日替わり勝負を30日連続で終える
challenge-trophy-fiftyDays = 古株
    .how = 日替わり勝負を通算50日終える
challenge-choose-cardBack = カードの裏
    .help = 専用のカードがないテーブルすべてで使います。
challenge-choose-desktop = デスクトップ
    .help = ウインドウの後ろのパターンです。
challenge-shelf = トロフィー棚
    .backs = カジノで星を{ $stars }個取ると、その店のカードの裏模様をどこでも使えます。
    .pattern = 次のデスクトップパターンは、トロフィー{ $trophies }個でもらえます。
    .summary = トロフィー{ $all }個のうち{ $won }個を獲得しました。練習ゲームや、ミスをしたハンドでは獲得できません。
    .trophy =
        { $isWon ->
            [true] { $name }。{ $how }。{ $day }に獲得。
           *[false] { $name }。{ $how }。未獲得。
        }
challenge-round = 全{ $rounds }戦の{ $round }戦目
challenge-goal = 目標{ $goal }
challenge-opened = 「{ $casino }」が開店しました。
challenge-tour-done = これでツアー制覇です！
challenge-end-of-visit = 来店終了
challenge-go-on = 続ける
challenge-casinos = カジノ
    .help = 1つ前の店で目標を達成すると開店します。
    .item =
        { $isShut ->
            [true] { $casino }、準備中
           *[false] { $casino }、星{ $stars }個
        }
challenge-lesson =
    { $casino ->
        [tour-saloon] ルールは公正で、戦略表を覚えるのにぴったりの店です。ハード13以上なら、ディーラーが6までの小さいカードを見せているときはスタンド。それ以外には、17になるまで引きましょう。すべての場合が「コーチ」メニューの「戦略表」に載っています。
        [tour-gold] 1デッキとはお得に見えますが、フェルトをよく読んでください。ブラックジャックの配当は6対5。{ BEFORE_NOUN($bet) }のベットで{ $fair }のはずが、{ $paid }です。このルール1つのほうが、町じゅうのデッキを足されるより高くつきます。
        [tour-sabot] ディーラーはあなたのプレイが終わるまでブラックジャックを確かめず、出れば賭け金をすべて持っていきます。10やエースが相手のときは、ダブルも8のスプリットもやめておきましょう。
        [tour-riverboat] バーストせずに5枚そろえば必ず勝ちです。4枚で15以下なら、ふだんはスタンドする相手でも、もう1枚引きましょう。
        [tour-flag] ディーラーがブラックジャックを確かめる前にサレンダーできます。10やエースが相手の苦しいハンドは、たいていベットの半分で逃げられれば安いもの。喜んで降参しましょう。
        [tour-deck] 1デッキを深くまで配り、配当は3対2。ここはカウントする値打ちがあります。ベットの前に毎回カウントを聞きましょう。低いうちは待ち、高くなったら大きく賭けます。
       *[other] { "" }
    }
challenge-not-now = あとで
    .help = このウインドウを閉じます。
challenge-visit = 入店
    .help = このカジノに入ります。
challenge-ok = OK
    .help = このウインドウを閉じます。
challenge-scores = 来店の好成績
    .title = Vegas Blackjackの殿堂
    .place = 順位
    .name = 名前
    .casino = カジノ
    .date = 日付
    .score = 得点
    .rank = { $place }位
    .stranger = 名無しの旅人
    .none = 得点はまだありません。ツアーで目標を達成するたびに記録されます。
    .register = スペードメニューの「ユーザ登録」で、名前を載せられます。
challenge-deal-name = コード勝負「{ $code }」
challenge-lead =
    { $leader ->
        [player] コーチに{ $lead }リード
        [coach] コーチまであと{ $lead }
       *[neither] コーチと互角
    }
challenge-you-are =
    { $leader ->
        [player] コーチを{ $lead }リードしています。
        [coach] コーチに{ $lead }リードされています。
       *[neither] コーチと並んでいます。
    }
challenge-winner =
    { $leader ->
        [player] { $lead }差でコーチに勝ちました。
        [coach] { $lead }差でコーチの勝ちです。
       *[neither] コーチと引き分けました。
    }
challenge-played-best = これ以上ないプレイでした。
challenge-skill-and-luck =
    { $wasUnlucky ->
        [true] 腕前ではコーチに{ $cost }及ばず、運では{ $luck }の損でした。
       *[false] 腕前ではコーチに{ $cost }及ばず、運では{ $luck }の得でした。
    }
challenge-skill-and-luck-briefly = 腕前{ $skill }、運{ $luck }
challenge-repeated-play =
    { $times ->
        [1] { $play }
       *[other] { $play }{ $times }回
    }
challenge-coachs-round =
    { $result ->
        [won] コーチは{ $plays }で、{ $amount }の勝ち。
        [lost] コーチは{ $plays }で、{ $amount }の負け。
       *[pushed] コーチは{ $plays }で、差し引きゼロ。
    }
challenge-coachs-net = コーチ{ $amount }
challenge-last-round = これで全ラウンド終了。
challenge-rounds-to-go = 残り{ $rounds }ラウンド。
challenge-end-of-deal = 勝負終了
challenge-copied = 結果をコピーしました。ペーストして使えます。
challenge-code = コード
    .help = 大文字と小文字は区別しません。
    .note = どんな言葉や日付でも、20ラウンドの勝負になります。同じコードを使った友だちには、同じカードが配られます。
    .words = ace, joker, lucky, neon, oasis, velvet, cactus, marble
challenge-play-code = 開始
    .help = このコードの勝負を開きます。
challenge-today = 今日：{ $verdict }
challenge-streak = 連続記録は{ $present }日間、最長は{ $longest }日間です。
challenge-tie = 互角
challenge-begun = 来店中です。{ $rounds }ラウンドのうち{ $played }ラウンドが終わりました。
    .short = { $played }/{ $rounds }
challenge-marks = コーチを上回ったラウンドは{ $better }回、下回ったのは{ $worse }回。
    .key = 各ラウンドのコーチとの比較：+は上、=は同じ、-は下。
challenge-ending-unsigned = この得点には、まだ名前がありません。
challenge-sign = 署名
challenge-next =
    { $next ->
       *[onward] 次へ…
        [again] 再挑戦
        [calendar] カレンダー
        [code] 別の勝負…
        [tournament] 別のトーナメント…
    }
challenge-next-purpose =
    { $next ->
       *[onward] 次へ進むには
        [again] 再挑戦するには
        [calendar] カレンダーを開くには
        [code] 別の勝負をするには
        [tournament] 別のトーナメントに出るには
    }
challenge-ending-next =
    { $style ->
        [keys] { challenge-next-purpose }、{ KEY("deal") }キー。
       *[gestures] { challenge-next-purpose }、上にスワイプ。
    }
challenge-ending-review =
    { $style ->
        [keys] ミスを復習するには、{ KEY("surrender") }キー。
       *[gestures] 「ミスの復習」は「コーチ」メニューにあります。
    }
challenge-ending-sign =
    { $style ->
        [keys] 得点に名前を入れるには、{ KEY("insure") }キー。
       *[gestures] 得点に名前を入れるには、最初のメニューで「ユーザ登録」を選びます。
    }
challenge-poster = このカジノについて
    .goal =
        { $atEnd ->
            [true] { $start }から始めて、{ $rounds }ラウンド終了時に{ $goal }以上を残してください。
           *[false] { $rounds }ラウンド以内に、{ $start }を{ $goal }に増やしてください。
        }
    .rules = ルール：{ $rules }。
    .bets = ベットは{ $least }から{ $most }まで。相席は{ $company }。
challenge-hold-the-goal = 全ラウンド終了時に、目標額を持っている必要があります。
challenge-reminder =
    { $side ->
        [short] 残り{ $rounds }ラウンド、目標まであと{ $amount }。
        [over] 残り{ $rounds }ラウンド、目標を{ $amount }上回っています。
       *[level] 残り{ $rounds }ラウンド、ちょうど目標額です。
    }
challenge-visit-end =
    { $end ->
        [goal] 目標達成！
        [broke] 所持金が尽きました。
        [short] もう目標には届きません。
       *[time] 全ラウンド終了です。
    }
challenge-visit-stars =
    { $stars ->
        [0] 星はありません。
       *[other] 星を{ $stars }個獲得。
    }
challenge-visit-score = 得点は{ $score }点。
challenge-helped = コーチの助けを借りた{ $helped }回の判断は、評価に入りません。
challenge-worst-bet = いちばん高くついたベットは第{ $round }ラウンドの{ $bet }で、最善は{ $best }でした。成功率を{ $points }ポイント下げました。
challenge-ending-visit = { $rounds }ラウンドを終えて{ $money }。
challenge-star-goal =
    { $isWon ->
        [true] { $goal }を達成しました。
       *[false] 目標は{ $goal }でした。
    }
challenge-star-rule =
    { $isTooFew ->
        [true] 星には{ $least }回以上必要です。
       *[false] 9割で星がもらえます。
    }
challenge-coachs-plays = コーチは{ $plays }
challenge-recent = 最近のコード
    .help = 選ぶと、続きから、またはもう一度プレイできます。
    .begun = { $code }：第{ $played }ラウンドまで終了。
    .finished = { $code }：{ $verdict }
challenge-days = プレイした日
    .help = 今日か、それより前の日を選びます。矢印キーで1日ずつ動きます。
challenge-day-left = { $day }の挑戦が途中です。最後まで終えれば、連続記録は続きます。
challenge-chosen-day = { $day }：{ $verdict }
challenge-month = 月
    .help = プレイした日には得点が出ます。
challenge-copy-today = 結果をコピー
    .help = この日の結果を、カードを明かさない数行の文にしてコピーします。
    .unfinished = 先にこの日の勝負を終えてください。
challenge-play-today = 開始
    .help = この日の勝負を開きます。記録されるのは初回だけです。
    .again = もう一度
    .finish = 続ける
challenge-chance =
    { $isInPlay ->
        [true] 直前の成功率{ $chance }
       *[false] 成功率{ $chance }
    }
challenge-right-plays = 判断{ $all }回のうち、{ $right }回が正解でした。
    .unhelped = 自力での正解は、プレイ{ $all }回のうち{ $right }回。
challenge-good-bets = ベット{ $all }回のうち、{ $right }回が適切な金額でした。
    .unhelped = 自力での適切なベットは、{ $all }回のうち{ $right }回。
