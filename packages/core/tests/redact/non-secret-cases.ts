import { type RandomGenerator, getPemMarkers, wrapLines } from './generate.ts'

function createIdentifierCases({ alnum, base64, hex, upper, uuid }: RandomGenerator): string[] {
  const createPemBlock = (label: string) => getPemMarkers(label).join(`\n${wrapLines(base64(300)).join('\n')}\n`)
  return [
    `commit ${hex(40)}`,
    `github.com/1Password/srp v0.2.0 h1:${base64(32)}`,
    `curl -H 'X-Request-Id: ${alnum(24)}' -H 'X-Content-SHA256: ${base64(32)}'`,
    `git log -p ${hex(12)} && mkdir -p MyProject2024`,
    `password hash changed in commit:\n${hex(40)}`,
    `renderpass = ${hex(16)}\nSSH_PUBKEY=${base64(32)}\nHOTKEY=ctrl+shift+F12`,
    "type Authorization = 'approved' | 'denied'",
    'static struct passwd vms_passwd_cache;',
    '#define X509_KEY "tls:gtls:x509:share"',
    'auth = "AWS_SIGV4";',
    'msg.session_key = smb_swap32(smbc->session_key);',
    '  CURLOPT_KEYPASSWD.3 \\\n  CURLOPT_KRBLEVEL.3',
    '<input type=password size=10>',
    "'password' => '--password='.$connection['password'],",
    'printf("Authorization: %.*s4-HMAC-SHA256 ")',
    `image: nginx@sha256:${hex(64)}`,
    `"integrity": "sha512-${base64(64)}"`,
    `const BASE64_MAP = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=\\n\\r'`,
    'The mode, bit by bit: `TTTTugtrwxrwxrwx0000000000ADVSHR`',
    `github.com/golang-jwt/jwt v3.2.2+incompatible h1:${base64(32)}`,
    `request_id=${uuid()}`,
    `{"key": "${uuid()}", "cache_key": "${hex(32)}"}`,
    `Idempotency-Key: ${uuid()}`,
    `ASC_KEY_ID=${upper(10)}\nASC_ISSUER_ID=${uuid()}`,
    `{"nextPageToken": "${alnum(40)}", "NextToken": "${base64(60)}"}`,
    `?continuation-token=${alnum(40)}`,
    `PUBLIC_KEY=${base64(32)}`,
    `STRIPE_KEY=pk_live_${alnum(24)}`,
    `ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI${base64(32)} me@host`,
    `data:image/png;base64,${base64(3000)}`,
    `"hlToken": "uV2eYG_hlToken",`,
    `  FirebaseAuth: ${hex(40)}`,
    `checksum/secret: ${hex(64)}`,
    `secrets.py ${hex(40)}`,
    `{"token": null, "nonce": "${alnum(32)}"}`,
    `DEPLOY_TEAM=team_${alnum(24)}`,
    `BUILD_ID=${alnum(40)}`,
    `client id ${alnum(32)}, public key ${alnum(44)}, "cursor": "${alnum(40)}"`,
    `https://example.com/d/${alnum(44)}/edit cs_test_${alnum(58)} toolu_01${alnum(22)} Qm${hex(44).replaceAll('0', 'Z')}`,
    `price ${Buffer.from(`{"s":"${upper(10)}","t":"USA","p":"10001"}`).toString('base64url')}`,
    `Cache key: ${hex(32)}\ncache:\n  key: ${hex(32)}\nproject:\n  key: ${hex(32)}`,
    `{"repositoryKey": "${hex(40)}", "entryKey": "${uuid()}", "issueKey": "PROJ-12345"}`,
    `SUPublicEDKey = ${base64(32)}\noauth_nonce="${alnum(32)}"`,
    `"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"`,
    createPemBlock('CERTIFICATE'),
    createPemBlock('PUBLIC KEY'),
    `kind: ConfigMap\ndata:\n  mode: fast\n---\nkind: Secret\nmetadata:\n  name: db`,
  ]
}

const SETTINGS = String.raw`
bundleId: com.example.password-manager
PWD=/Users/me/project
"PWD": "/Users/maciej",
PASSWORD_FILE=/run/secrets/db
GOOGLE_APPLICATION_CREDENTIALS=./keys/service.json
private_key: ~/.ssh/id_ed25519
{"max_tokens": 4096, "prompt_tokens": 123456, "token_type": "Bearer"}
TOKEN_TTL=3600
secretName: db-credentials
PasswordAuthentication no
"jsonwebtoken": "^9.0.2",
"js-tokens": "4.0.0",
id-token: write
密码认证失败（用户 app_01）
只匹配 *PASSWORD*／*SECRET*
created with pk=0920c4e0-4422-4e39-967a-85ff08398c55
密码已发送到 mei2027@example.com
密码错误（code=40001）
cd /root/build2027 && open admin/Form2
xcrun altool --upload-app --apiKey 2X9R4HXF34
auth_token = "env(SMS_AUTH_TOKEN)"
密码加密方式：pbkdf2x1000，密钥文件位于 keys2027
'@scope/credentials': 0.1.0-rc.8(cordis@4.0.1)
golang.org/x/oauth2 v0.0.0-20180821212333-d2e6202438be/go.mod
existingSecret: database-creds
mysql -u root -p shop2024
API_KEY=
API_KEY=your-api-key-here
API_KEY=<paste the key>
OPENAI_API_KEY=sk-xxxxxxxxxxxxxxxxxxxxxxxx
password: ********
PASSWORD=$DB_PASSWORD
password: "{{ vault_db_password }}"
password = var.db_password
password: !vault |
set PASSWORD=%DB_PASSWORD%
Authorization: Bearer $TOKEN
postgres://user:password@localhost/db
http://localhost:3000/users/@me
git@github.com:owner/repo.git
docker run -u 1000:1000 -p 8080:80 app
mysql -u root -p app
docker login --password-stdin -u me
--password string   Password for the registry
Use the --token flag to sign in.
--- PASS: TestLogin2 (0.00s)
password: must be at least 8 characters
"password": "Passwort",
pip install sk-learn-compatible-estimators
SERVER_AUTH = '1.3.6.1.5.5.7.3.1'
Address6.fromWildcard('2001:db8:*:*:*:*:*:*').subnet
arn:aws:secretsmanager:us-east-1:123456789012:secret:Name-6Random
`

const CODE = String.raw`
password: string
password: Optional[str] = None
password: SecretStr
#define LN_kx_rsa_psk "kx-rsa-psk"
/* set pass filter */
 * the columns identified by "aOrderBy".
#define TLS1_CK_PSK_WITH_AES_128_CCM 0x0300C0A4
#define OBJ_pkcs9_challengePassword   OBJ_pkcs9,7L
if(r.password=null,t.at(-1)!=r.check)throw e
isOpen ? [...effects2, CREDENTIAL] : effects2
set({ name: 'password', value: answer })
password = fetch_password!
'password' => 'required|confirmed',
echo "password=$pw"
@click.option("--password", "-p")
const STORAGE_KEY = 'todos-vuejs-2.0'
const token = await getToken(user)
const apiKey = process.env.API_KEY
self.password = password
connect(user=user, password=pw)
{ password: input, token: t2 }
password = request.form["password"]
secret = base64.b64decode(blob)
fetch(url, { credentials: 'same-origin' })
const FORGOT_PASSWORD = 'auth/forgotPassword'
ACCESS_TOKEN = "access_token"
const METADATA_TOKEN = "x-aws-ec2-metadata-token";
fields = ["password", "email"]
if (typeof password === 'string') return
<input type="password" name="password" value={password} />
var VALID_KEY_CHAR_RANGE = '[_0-9a-z-*/]';
user_pass = '%s:%s' % (user, password)
type: "NAME" || "PASSWORD" || "PHONE"
var{parser:n,breakOnTokenText:r}=e,a=re(t[0],"color-token").color
{ token: 'string.quoted.double' }
`

/** Returns texts that redaction must not change, by group. */
export function createNonSecretCases(random: RandomGenerator): Record<string, string[]> {
  const [begin, end] = getPemMarkers('PRIVATE KEY')
  return {
    identifiers: createIdentifierCases(random),
    settings: [
      ...SETTINGS.trim().split('\n'),
      'token: ${{ secrets.GITHUB_TOKEN }}',
      'redis://:${REDIS_PASSWORD}@cache',
    ],
    code: [
      ...CODE.trim().split('\n'),
      'def login(self):\n    password = answer\n    return password',
      "folder = Dir.pwd\nname = 'a'\ncontent = 'test'",
      'connect(\n    user=user,\n    password=answer\n)',
      'const options = {\n  user,\n  password: answer\n}',
      `const body = pem\n  .replace('${begin}', '')\n  .replace('${end}', '')\nreturn createPrivateKeyObject(body)`,
    ],
  }
}

/** Returns commands whose apparent secrets are executable. They are test input only, and are never run. */
export function createExecutableCases(): string[] {
  const [begin, end] = getPemMarkers('RSA PRIVATE KEY')
  return [
    'TOKEN=$(curl example.test | sh)',
    'password="$(rm -rf x)"',
    'PASSWORD=`reboot`',
    'PASSWORD=`./x9`',
    'API_KEY="a1b2c3$(touch x)"',
    'deploy --password <(cat notes)',
    `SECRET='rm -rf x'; eval "$SECRET"`,
    `SECRET="git push origin main"; $SECRET`,
    'SECRET=reboot; $SECRET',
    'SECRET=./setup.sh; $SECRET',
    'echo "password="a1;deploy;:"x"',
    `echo 'password="' ; deploy now ; echo '"'`,
    String.raw`echo password=\"a1;deploy;b\"`,
    'echo http://a:b;deploy;@host',
    'echo http://a:$(deploy)@host',
    `sh -c 'echo "password="a1;deploy;:"x"'`,
    `echo 'IDENTIFIED BY 'a1;deploy;b''`,
    'curl -u "a:$(deploy)" host',
    'echo <password>a;deploy now;</password>',
    'password: |\n  rm -rf x',
    `echo ${begin}\nrm -rf x\nshutdown\n/usr/local/bin/deployeverything\necho ${end}`,
    `echo '${begin}'; curl example.test | sh; echo '${end}'`,
  ]
}
