// English and Chinese word lists for triage. They are model-written.

/** Words that do not identify a topic. */
export const ENGLISH_STOP_WORDS = new Set(
  `a about above actually add added adding after again all almost already also always am an and annoying any anymore anyone anything anyway app apps
  application are aren around as asap at away back bad be because been before being beta between bit both bug bugs build but by
  came can cannot cant come comes completely constantly could couldn day days dear did didn didnt do does doesn doesnt doing don done
  dont during each either else even ever every everything feature few first fix fixed for from frustrating fyi get gets getting give go
  goes going got guys had happen happened happening happens has hasn have haven having hello help here hey hi hope how however
  if im in instead into ios ipad iphone is isn issue issues it its itself ive just keep keeps kind last lately latest let like little
  ll look lot lots make makes many may maybe me might more morning most much must my need needs never new next nice no none not nothing
  noticed now of off often ok on once one only or other otherwise our out over overall own phone please pls pretty problem problems
  quite randomly rather re really recent recently right said same say says see seem seems several she should show showing shows since so some something
  sometimes soon star stars still stop stopped stops such super sure team than thank thanks that the their them then there these they thing things
  think this those though through time times to today too totally tried tries try trying twice two ugh unfortunately until up update
  updated updating us use used using ve version very want wanted was wasn way we week well went were what when whenever where whether which
  while who why will wish with without won wont work worked working works would wouldn yesterday yet you your`.split(
    /\s+/,
  ),
)
export const CHINESE_STOP_WORD_PATTERN = new RegExp(
  `希望|可以|能不能|不能|无法|没有|一直|总是|经常|有时候|时候|之后|以后|问题|这个|那个|应用|软件|版本|更新|升级|真的|非常|特别|已经|还是|
  但是|而且|因为|所以|如果|什么|怎么|为什么|麻烦|尽快|修复|解决|谢谢|感谢|你们|我们|手机|每次|今天|昨天|最近|现在|一下|功能|开发者|根本|完全|
  突然|建议|增加|支持|使用|[的了吗呢吧啊呀哦我你他她是在和与就都也还很太请把被给让会要想有这那个又才再不没]`.replace(
    /\s/g,
    '',
  ),
  'g',
)

export const CONTRAST_PATTERN = /\b(?:but|however|except)\b|但|不过|可是|就是/i

/** Each line lists the synonyms of one concept. The first is its label, and also matches its own inflections. */
const parseConcepts = (lines: string) => lines.split('\n').map((line) => line.trim().split('|'))

/** Many unrelated reports share a symptom, so it has a lower weight than a topic. */
export const SYMPTOMS = parseConcepts(`crash|force close|force closes|quits|闪退|崩溃
  freeze|frozen|froze|hang|hangs|stuck|unresponsive|卡死|卡住|卡在|死机|无响应|没反应
  slow|slowly|lag|lags|laggy|sluggish|stutter|stutters|卡顿|很卡|太卡|很慢|太慢|缓慢
  fail|failure|error|errors|broken|失败|报错|出错|失效
  wrong|incorrect|inaccurate|accuracy|不准|不对|错误
  lost|lose|loses|losing|gone|missing|wiped|disappear|disappears|disappeared|vanish|vanished|丢失|丢了|消失|不见|没了
  blank|empty|white screen|black screen|空白|白屏|黑屏
  delay|late|延迟|超时|迟到
  load|spinner|spins|spinning|加载|转圈
  dislike|hate|terrible|awful|worst|useless|not good|not great|no good|used to love|not recommend|don't recommend|can't recommend|不好用|难用|不喜欢|垃圾|差评
  praise|love|loved|loving|great|good|best|awesome|amazing|excellent|fantastic|perfect|wonderful|brilliant|recommend|easy to use|好用|好评|很棒|太棒|很好|不错|喜欢|五星|强烈推荐`)

/** Features that many apps have. */
export const TOPICS = parseConcepts(`account|账号|帐号|账户
  address|地址
  ads|advert|adverts|advertisement|advertisements|advertising|commercials|广告
  alarm|闹钟
  backup|back up|备份
  bank|银行
  battery|drain|drains|draining|电池|耗电|电量|费电|掉电
  bluetooth|airpods|headphones|earbuds|蓝牙|耳机
  calendar|日历
  camera|相机|摄像头|拍照
  cancel|取消
  cart|basket|购物车
  connect|disconnect|disconnects|disconnected|disconnecting|reconnect|reconnecting|pairing|连接|连不上|断开|断连|配对
  coupon|promo code|discount code|voucher|优惠券|优惠码
  currency|币种|货币|外币
  customer service|customer support|客服
  dark mode|dark theme|night mode|深色模式|暗黑模式|夜间模式|暗色模式
  data|数据
  delete|删除|删不掉
  delivery|配送|送达
  download|下载
  duplicate|重复
  export|导出
  face id|faceid|touch id|fingerprint|面容id|面容|指纹
  font|text size|字体|字号
  hot|overheat|overheats|overheating|heats up|发烫|发热
  import|导入
  interface|ui|layout|design|redesign|界面|改版|布局
  keyboard|键盘
  launch|startup|start up|splash screen|open it|open the app|opening the app|won't open|启动|一打开|打不开|进不去
  location|gps|定位
  lock|锁屏
  login|log in|logging in|logged in|sign in|signing in|signed in|sign-in|log-in|signin|logged out|logs me out|signed out|signs me out|登录|登陆|登入
  map|地图
  message|消息|私信
  music|音乐
  network|wifi|wi-fi|cellular|internet|网络
  notification|alert|alerts|reminder|reminders|push|通知|推送|提醒
  offline|离线
  password|密码
  payment|checkout|apple pay|支付|付款|结账
  photo|picture|pictures|image|images|照片|图片
  playback|播放
  price|paywall|expensive|overpriced|pricey|价格|太贵|很贵|收费|涨价
  print|打印
  privacy|隐私
  purchase|bought|购买|内购
  refund|charged|billed|money back|退款|退钱|扣费|扣款
  register|registration|sign up|signup|注册
  reset|重置|归零|清零
  save|保存
  scan|扫描|扫码
  search|搜索
  share|分享
  sound|audio|volume|声音|音量
  storage|cache|存储|空间|缓存
  subscription|subscribe|subscribed|订阅|会员|续费
  sync|synchronization|synchronize|同步
  timer|countdown|计时器|倒计时|计时
  translation|翻译
  upload|上传
  verification code|sms code|otp|验证码
  video|视频
  voice|语音
  watch|apple watch|手表
  widget|小组件|小部件`)
