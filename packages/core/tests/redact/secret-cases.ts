import { type RandomGenerator, markSecret as mark, getPemMarkers, wrapLines } from './generate.ts'

const encodeBase64 = (text: string, encoding: BufferEncoding = 'base64') => Buffer.from(text).toString(encoding)

function createTokenCases({ alnum, base64: random, digits, hex, lower, upper, url, uuid }: RandomGenerator): string[] {
  const shapes = [
    ['sk-', hex(32)],
    ['sk-proj-', url(120)],
    ['sk-ant-', `api03-${url(93)}AA`],
    ['sk-or-v1-', hex(64)],
    ['gsk_', alnum(52)],
    ['rns_', url(43)],
    ['xai-', alnum(80)],
    ['hf_', alnum(34)],
    ['r8_', alnum(37)],
    ['ghp_', alnum(36)],
    ['github_pat_', `${alnum(22)}_${alnum(59)}`],
    ['glpat-', url(20)],
    ['npm_', alnum(36)],
    ['pypi-', `AgEI${url(90)}`],
    ['dckr_pat_', url(27)],
    ['AKIA', upper(16)],
    ['AIza', url(35)],
    ['ya29.', url(100)],
    ['dop_v1_', hex(64)],
    ['hvs.', url(90)],
    ['sk_live_', alnum(24)],
    ['whsec_', alnum(32)],
    ['shpat_', hex(32)],
    ['dapi', hex(32)],
    ['xoxb-', `${digits(12)}-${digits(13)}-${alnum(24)}`],
    ['SG.', `${url(22)}.${url(43)}`],
    ['lin_api_', alnum(40)],
    [digits(10), `:AA${url(33)}`],
    ['sbp_', hex(40)],
    ['tskey-', `auth-${alnum(12)}-${alnum(32)}`],
    ['glsa_', alnum(41)],
    ['AGE-SECRET-', `KEY-1${upper(58)}`],
    ['LTAI', alnum(20)],
    [`M${alnum(23)}.`, `${url(6)}.${url(38)}`],
    [encodeBase64('{"alg":"HS256"}', 'base64url'), `.${encodeBase64(`{"sub":"${lower(9)}"}`, 'base64url')}.${url(43)}`],
    ['', encodeBase64(getPemMarkers('PRIVATE KEY').join(`\n${random(150)}\n`))],
  ].map((parts) => mark(parts.join('')))
  return [
    ...shapes.map((token) => `rejected ${token} at 10:02`),
    String.raw`{"log":"line\n${mark(`ghp_${alnum(36)}`)}\n"}`,
    `next=%2Fhome%3Fx%3D${mark(`ghp_${alnum(36)}`)}`,
    `\x1b[32m${mark(`sk-${hex(32)}`)}\x1b[0m`,
    `+${mark(`sk-${hex(32)}`)}`,
    `https://hooks.slack.com/services/${mark(`T${upper(8)}/B${upper(10)}/${alnum(24)}`)}`,
    `https://discord.com/api/webhooks/${mark(`${digits(18)}/${url(68)}`)}`,
    `https://open.feishu.cn/open-apis/bot/v2/hook/${mark(uuid())}`,
    `https://api.telegram.org/bot${mark(`${digits(10)}:AA${url(33)}`)}/getMe`,
  ]
}

function createSettingCases({
  alnum,
  base64: random,
  digits,
  hex,
  humanPassword,
  symbols,
  uuid,
  weakPassword,
  word,
}: RandomGenerator): string[] {
  return [
    ...['MAILPASS', 'SQLCMDPASSWORD', 'SQLPWD', 'DISCORDTOKEN', 'MAPSKEY', 'ERLANG_COOKIE', 'SENHA_BANCO'].map(
      (name) => `${name}=${mark(alnum(20))}`,
    ),
    ...['kennwort = ', 'пароль: ', 'パスワード: ', 'enable secret 0 '].map((lead) => lead + mark(alnum(14))),
    `{"Name": "/prod/db", "Type": "SecureString", "Value": "${mark(weakPassword())}"}`,
    `Use the following password to proceed:\n\n${mark(hex(32))}`,
    `Enrollment token for the console:\n  ${mark(random(60))}`,
    `[remote "origin"]\n\turl = https://${mark(hex(40))}@example.com/a.git\n\tpushurl = https://ci:${mark(alnum(20))}@example.com/a.git`,
    `http.https://example.com/.extraheader=AUTHORIZATION: basic ${mark(random(30))}`,
    `HOME=/root\nDB_PASSWORD=${mark(word())}\nTERM=xterm`,
    `export AWS_SECRET_ACCESS_KEY="${mark(random(30))}"`,
    `declare -x HEROKU_API_KEY="${mark(uuid())}"`,
    `PGPASSWORD=${mark(weakPassword())} psql -h db`,
    `SMTP_PASS=${mark(`${alnum(4)}(9Z,!${alnum(3)}&7Q#${alnum(3)}`)}\r\n`,
    `API_KEY_OPENAI=${mark(alnum(32))}`,
    `MAPS_KEY=${mark(hex(32))} # staging`,
    `SECRET_KEY_BASE=${mark(hex(128))}`,
    `SESSION_SECRET='${mark(`${word()} ${word()}`)}'`,
    `: \${DB_PASSWORD:-${mark(weakPassword())}}`,
    `ENV API_TOKEN ${mark(alnum(20))}`,
    `{"user":"a","password":"${mark(`${symbols(8)}\\"${alnum(6)}`)}"}`,
    JSON.stringify({ body: JSON.stringify({ inner: JSON.stringify({ client_secret: mark(alnum(24)) }) }) }),
    `{"name": "DB_PASSWORD", "value": "${mark(weakPassword())}"}`,
    `{"api_keys": ["${mark(alnum(24))}", "${mark(alnum(24))}"]}`,
    `{"auths":{"ghcr.io":{"auth":"${mark(encodeBase64(`me:${alnum(12)}`))}"}}}`,
    `{"kty":"EC","d":"${mark(`aB3${alnum(40)}`)}"}`,
    `db:\n  user: app\n  password: ${mark(word())}\n  port: 5432`,
    `4: db:\n5:   password: ${mark(word())}\n6:   port: 5432`,
    `config/db.yml:5:  password: ${mark(word())}`,
    `-  password: ${mark(word())}\n+  password: ${mark(humanPassword())}`,
    `passphrase: ${mark([word(), word(), word(), word()].join(' '))}`,
    `client_secret: >-\n  ${mark(alnum(40))}\n  ${mark(alnum(12))}\nscope: all`,
    `Line 3: password: |\nLine 4:   ${mark(weakPassword())}`,
    `env:\n  - name: API_KEY\n    value: ${mark(hex(32))}`,
    `apiVersion: v1\ndata:\n  url: ${mark(random(20))}\n  tls.key: ${mark(random(400))}\nkind: Secret\nmetadata:\n  name: db`,
    `1: kind: Secret\n2: metadata:\n3:   name: db\n4: stringData:\n5:   dsn: "${mark(weakPassword())}"`,
    JSON.stringify({ apiVersion: 'v1', data: { dsn: mark(random(12)) }, kind: 'Secret' }, null, 2),
    `users:\n- user:\n    client-key-data: ${mark(random(900))}\n    token: ${mark(alnum(40))}`,
    `[client]\nuser = root\npassword = ${mark(word())}`,
    `spring.datasource.password=${mark(word())}`,
    `[registry]\ntoken = "${mark(alnum(32))}"`,
    `[Interface]\nPrivateKey = ${mark(random(32))}`,
    `<server><password>${mark(`${word()}&amp;${word()}`)}</password></server>`,
    `<add key="ApiKey" value="${mark(hex(32))}" />`,
    `<key>Password</key>\n\t<string>${mark(word())}</string>`,
    `variable "db_password" {\n  type    = string\n  default = "${mark(humanPassword())}"\n}`,
    `//registry.example.com/:_authToken=${mark(uuid())}`,
    `machine api.example.com\n  login me\n  password ${mark(word())}`,
    `db.example.com:5432:*:app:${mark(word())}`,
    `{"recovery_codes": ["${mark(`1${hex(4)}-${hex(4)}a`)}"]}`,
    `routing_key: ${mark(hex(32))}`,
    `requirepass ${mark(word())}`,
    `root:$6$${mark(`${alnum(16)}$${alnum(86)}`)}:19000:0:99999:7:::`,
    `User,Key,Secret\nci,${mark(`AKIA${hex(16).toUpperCase()}`)},${mark(random(30))}`,
    `password: ${mark(`7${digits(7)}`)}`,
    `password: ${mark(`{Q${digits(2)}z,]~k?<X${digits(2)}w(`)}`,
    `password: &shared ${mark(weakPassword())}`,
    `BASIC_AUTH=${mark(`admin:${word()}`)}`,
    `VENDOR_SK=${mark(`aZ7${alnum(9)}-${alnum(30)}`)}`,
    `{"value": "${mark(alnum(20))}", "name": "API_TOKEN"}`,
    `tokens:\n  ci: ${mark(hex(32))}`,
    `  ~ password = "${mark(weakPassword())}" -> "${mark(humanPassword())}"`,
    `id,user,password\n1,ann,${mark(word())}\n2,bob,${mark(humanPassword())}`,
    ` id | password\n----+---------\n  1 | ${mark(weakPassword())}`,
    `INSERT INTO users (name, password) VALUES ('ann', '${mark(weakPassword())}'), ('bob', '${mark(word())}');`,
    `数据库密码：${mark(weakPassword())}，请保密`,
    ...['密码是 ', '密码为', '密码改成', '默认密码', '初始密码（请修改）：', '授权码: '].map(
      (lead) => `${lead}${mark(weakPassword())}，谢谢`,
    ),
    `listen(80);\ndefault_pass = ${mark('rmqvykszq')}`,
    `初始密码为 ${mark('JZaqlTupZwQx')}，请保管`,
    `Log in with admin / ${mark(humanPassword())}`,
    `<string name="api_token" translatable="false">${mark(hex(32))}</string>`,
    `│ DB_PASSWORD │ ${mark(weakPassword())} │\n│ NODE_ENV    │ production │`,
    `- "basicauth.users=admin:$$apr1$$${mark(`${alnum(8)}$$${alnum(22)}`)}"`,
    `The admin password is ${mark(humanPassword())} until Monday.`,
  ]
}

function createRequestCases({
  alnum,
  base64: random,
  hex,
  humanPassword,
  weakPassword,
  word,
}: RandomGenerator): string[] {
  return [
    `Authorization: Bearer ${mark(alnum(40))}`,
    `> authorization: Basic ${mark(encodeBase64(`admin:${weakPassword()}`))}`,
    `curl -H 'X-Api-Key: ${mark(hex(32))}' https://example.com`,
    `PRIVATE-TOKEN: ${mark(alnum(20))}`,
    `Cookie: theme=dark; sid=${mark(alnum(26))}; lang=en`,
    `Set-Cookie: session=${mark(hex(32))}; Path=/; HttpOnly`,
    `.example.com\tTRUE\t/\tTRUE\t0\tsid\t${mark(hex(40))}`,
    `map[X-Api-Key:[${mark(hex(32))}]]`,
    `next=%2F%3Ftoken%3D${mark(hex(24))}`,
    `postgres://app:${mark(word())}@db:5432/app`,
    `redis://:${mark(humanPassword())}@cache:6379`,
    `mongodb+srv://app:${mark(`${alnum(8)}/${alnum(8)}`)}@cluster.example.net/db`,
    `https://${mark(hex(40))}@git.example.com/a/b.git`,
    `app:${mark(weakPassword())}@tcp(127.0.0.1:3306)/app`,
    `GET /v1/items?page=2&access_token=${mark(alnum(30))}&sort=name HTTP/1.1`,
    `https://a.blob.example.net/c?sv=2022-11-02&sig=${mark(encodeURIComponent(random(32)))}`,
    `jdbc:mysql://db/app?user=root&password=${mark(word())}&useSSL=true`,
    `Server=db;User Id=sa;Password=${mark(humanPassword())};Encrypt=true`,
    `AccountName=a;AccountKey=${mark(random(64))};EndpointSuffix=example.net`,
    `host=db user=app password=${mark(word())} dbname=app`,
  ]
}

function createCommandCases({ alnum, hex, humanPassword, weakPassword, word }: RandomGenerator): string[] {
  return [
    `deploy --password ${mark(word())} --verbose`,
    ...['anytool -p ', 'anytool /p:', 'tool reset-admin-password ', 'AUTH PLAIN '].map(
      (lead) => lead + mark(`xQ7${alnum(13)}`),
    ),
    `curl -H 'X-Acme-Access: ${mark(`xQ7${alnum(29)}`)}' https://example.com`,
    `kubectl create secret generic db --from-literal=a=${mark(word())} --from-literal b=${mark(word())}`,
    `vault kv put secret/app db=${mark(word())}`,
    `echo ${mark(alnum(20))} | wrangler secret put STRIPE`,
    `docker login --password-stdin <<< ${mark(alnum(20))}`,
    `net user bob ${mark(weakPassword())} /add`,
    `snmpwalk -v2c -c ${mark(word())} 10.0.0.1`,
    `deploy --token=${mark(weakPassword())}`,
    `mysql -u root -p${mark(word())} app`,
    `mysqldump -h db \\\n  -p'${mark(humanPassword())}' app`,
    `curl -sS -u admin:${mark(word())} https://example.com`,
    `curl https://example.com -u ${mark(alnum(32))}:`,
    `publish -u me -p ${mark(weakPassword())}`,
    `scanner auth ${mark(hex(32))}`,
    `sshpass -p ${mark(weakPassword())} ssh -p 2222 host`,
    `docker login -u me -p ${mark(weakPassword())} ghcr.io`,
    `echo "${mark(weakPassword())}" | docker login -u me --password-stdin`,
    `redis-cli -h cache -a ${mark(word())} ping`,
    `openssl pkcs12 -in a.p12 -passin pass:${mark(word())}`,
    `keytool -list -storepass ${mark(word())}`,
    `security unlock-keychain -p ${mark(weakPassword())} build.keychain`,
    `htpasswd -bc /etc/nginx/.htpasswd admin ${mark(weakPassword())}`,
    `aws configure set aws_secret_access_key ${mark(alnum(40))}`,
    `kubectl create secret generic db --from-literal=password=${mark(weakPassword())}`,
    `"args": ["--api-key", "${mark(hex(32))}"]`,
    `args:\n  - --password\n  - ${mark(weakPassword())}`,
    `ALTER USER app WITH PASSWORD '${mark(word())}';`,
    `CREATE USER 'a'@'%' IDENTIFIED BY '${mark(humanPassword())}';`,
  ]
}

/** Values that are identified only by their entropy, a weak name or their parent key. */
function createHighEntropyCases({ alnum, hex, upper, url, weakPassword }: RandomGenerator): string[] {
  const random = (length: number) => `x0Q${alnum(length - 3)}`
  return [
    `client = Client("${mark(random(39))}")`,
    `use the key ${mark(random(32))} for the weather service`,
    `X-Acme-Session: ${mark(random(40))}`,
    mark(random(36)),
    `OP_SESSION_team=${mark(random(43))}`,
    `VENDOR_THING=${mark(`aZ7${url(21)}`)}`,
    `sms:\n  sk: ${mark(random(24))}`,
    `WEATHER_API=${mark(hex(32))}`,
    `LICENSE=${mark([5, 5, 5, 5].map(upper).join('-'))}`,
    `rejected ${mark(`acme_live_${hex(40)}`)}, ${mark(`acme_${random(40)}`)}, ${mark(`a2b-${random(32)}`)} and ${mark(`API-${upper(26)}`)}`,
    `<machineKey validationKey="${mark(hex(128))}" />`,
    `maps:\n  key: ${mark(hex(32))}`,
    `"Jwt": { "Issuer": "shop", "Key": "${mark(`LongSigningPhrase${weakPassword()}!`)}" }`,
    `["api_key"]=> string(32) "${mark(hex(32))}"`,
    `PDO->__construct('mysql:host=db', 'root', '${mark(`Db${weakPassword()}`)}')`,
    `APP_KEYS=${mark(`${random(22)}==`)},${mark(`${random(22)}==`)}`,
    `{"device_code": "${mark(hex(40))}", "ClientToken": "${mark(hex(32))}"}`,
    `::add-mask::${mark(weakPassword())}`,
    `CREDENTIALS\t${mark(`ASIA${upper(16)}`)}\t2027-01-02T10:00:00Z\t${mark(`a/${alnum(38)}`)}`,
    `KEY=${mark(hex(20))}\napi_hash = ${mark(hex(32))}`,
    `高德 Key：${mark(hex(32))}，密钥（AppSecret）：${mark(hex(32))}，数据库 root/${mark(`${weakPassword()}!`)}`,
    `app:${mark(weakPassword())}@(127.0.0.1:3306)/app`,
    `mysqli_connect("localhost", "shop", "${mark(weakPassword())}", "shop")`,
    `DriverManager.getConnection(url, "scott", "${mark(weakPassword().slice(0, -2))}")`,
    `sonar.login=${mark(hex(40))}`,
    `$cfg['controlpass'] = '${mark(weakPassword())}';`,
    `define('NONCE_SALT', '${mark(`${random(30)} *${random(30)}`)}');`,
    `KEYSTORE=${mark(`/u3+7QAAAAI${alnum(500)}`)}`,
  ]
}

/** Settings that span several lines, or that depend on the start of their line. */
function createMultilineCases({
  alnum,
  base64: random,
  hex,
  humanPassword,
  weakPassword,
  word,
}: RandomGenerator): string[] {
  const files = [
    `env:\n  - name: DB_PASS\n    value: ${mark(weakPassword())}`,
    `tokens:\n  ci: ${mark(hex(32))}`,
    `kind: Secret\ndata:\n  url: ${mark(random(21))}`,
    `<property name="password">\n  <value>${mark(word())}</value>\n</property>`,
    `<name>db.password</name>\n<description>For the pool</description>\n<value>${mark(word())}</value>`,
    `{\n  "name": "DB_PASSWORD",\n  "slotSetting": false,\n  "value": "${mark(weakPassword())}"\n}`,
    `Content-Disposition: form-data; name="password"\n\n${mark(weakPassword())}\n--end`,
    `url: "{{ lookup('env', 'URL') }}"\nadmin_password: ${mark(`${word()}-${word()}`)}\nport: 80`,
    `app.conf: |\n  user=app\n  password=${mark(word())}\n  port=1`,
    `<param-name>db.password</param-name>\n<param-value>${mark(word())}</param-value>`,
    `<setting name="ApiPassword" serializeAs="String">\n  <value>${mark(word())}</value>`,
    `<entry key='mail.password'>${mark(word())}</entry>`,
    `HASH_SALT=${mark(alnum(20))}`,
    `┌──────┬──────────┐\n│ user │ password │\n├──────┼──────────┤\n│ ann  │ ${mark(weakPassword())} │`,
    `| 账号 | 密码 |\n| --- | --- |\n| ann | ${mark(humanPassword())} |`,
  ]
  const linePrefixes = [
    '',
    '2027-01-02T10:11:12.1234567Z ',
    '[10:11:12]: ',
    'web-1  | ',
    'conf/app-12-',
    '配置/应用.yml:3:',
    '3fa9c1d2 (Li Wei 2027-01-02 10:00:00 +0800 7) ',
  ]
  return files.flatMap((file) => [
    ...linePrefixes.map((label) => file.replace(/^/gm, label)),
    JSON.stringify({ stdout: `first line\n${file}` }),
    JSON.stringify({ log: JSON.stringify({ stdout: `"first" line\n${file}` }) }),
  ])
}

function createSourceCodeCases({ alnum, hex, humanPassword, weakPassword, word }: RandomGenerator): string[] {
  return [
    `const apiKey = '${mark(hex(32))}'`,
    `const clientSecret =\n  '${mark(alnum(64))}'`,
    `const password: string = "${mark(word())}";`,
    `const PASSWORD: &str = "${mark(`${word()}&${word()}`)}";`,
    `token := "${mark(alnum(24))}"`,
    `const secret = \`${mark(`9${alnum(24)}`)}\``,
    `connect(host="db", password="${mark(word())}")`,
    `'password' => '${mark(weakPassword())}',`,
    `define('DB_PASSWORD', '${mark(weakPassword())}');`,
    `os.environ["API_KEY"] = "${mark(alnum(24))}"`,
    `os.getenv("DB_PASSWORD", "${mark(weakPassword())}")`,
    `const secret = process.env.JWT_SECRET || '${mark(weakPassword())}'`,
    `source.setPassword("${mark(humanPassword())}");`,
    `await page.fill('#password', '${mark(humanPassword())}')`,
    `func apiKey() string { return "${mark(`aZ7${alnum(30)}`)}" }`,
    `#define WIFI_PASSWORD "${mark(word())}"`,
    `requests.get(url, auth=("me", "${mark(weakPassword())}"))`,
    `if (password === "${mark(weakPassword())}") {`,
  ]
}

function createPrivateKeyCases({ base64: random }: RandomGenerator): string[] {
  const createPemBlock = (label: string, length: number, width?: number) => {
    const [begin, end] = getPemMarkers(label)
    return [begin, ...wrapLines(random(length), width).map(mark), end]
  }
  const rsa = createPemBlock('RSA PRIVATE KEY', 250)
  const lineFormatters = [
    (line: string) => line,
    (line: string) => `${line}\r`,
    (line: string) => `    ${line}`,
    (line: string) => `+${line}`,
    (line: string) => `-${line}`,
    (line: string) => `  "${line}\\n" +`,
    (line: string, index: number) => `${index + 8}: ${line}`,
    (line: string, index: number) => `     ${index + 1}\t${line}`,
    (line: string, index: number) => `keys/AuthKey_2X9R4HXF34.p8:${index + 1}:${line}`,
  ]
  const [pgpBegin = '', ...pgp] = createPemBlock('PGP PRIVATE KEY BLOCK', 200)
  return [
    ...lineFormatters.flatMap((formatLine) =>
      [rsa, rsa.slice(0, 4), rsa.slice(3)].map((lines) => lines.map(formatLine).join('\n')),
    ),
    createPemBlock('OPENSSH PRIVATE KEY', 300, 70).join('\n'),
    JSON.stringify({ private_key: createPemBlock('PRIVATE KEY', 138).join('\n') }),
    `KEY="${createPemBlock('EC PRIVATE KEY', 121).join(' ')}"`,
    createPemBlock('PRIVATE KEY', 138).join(''),
    [rsa[0], 'Proc-Type: 4,ENCRYPTED', 'DEK-Info: AES-128-CBC,00', '', ...rsa.slice(1)].join('\n'),
    [pgpBegin, '', ...pgp.toSpliced(-1, 0, mark(`=${random(3)}`))].join('\n'),
    ['Private-Lines: 2', ...wrapLines(random(80)).map(mark), 'Private-MAC: 00'].join('\n'),
    wrapLines(Buffer.from('308193020100301306072a8648ce3d0201aa', 'hex').toString('base64') + random(120))
      .map(mark)
      .join('\n'),
  ]
}

/** Returns texts with their secrets marked, by group. */
export function createSecretCases(generator: RandomGenerator): Record<string, string[]> {
  return {
    tokens: createTokenCases(generator),
    settings: createSettingCases(generator),
    requests: createRequestCases(generator),
    commands: createCommandCases(generator),
    'high-entropy values': createHighEntropyCases(generator),
    'multi-line settings': createMultilineCases(generator),
    'source code': createSourceCodeCases(generator),
    'private keys': createPrivateKeyCases(generator),
  }
}
