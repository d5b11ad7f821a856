import { KEY_START } from './key-blocks.ts'

/**
 * Token formats. Each pattern is matched at the start of a word; if it has a group, only the group is redacted. Every
 * token is at least 20 characters long. Quantifiers that are followed by more pattern are bounded, to keep the search
 * linear.
 */
export const TOKEN_SHAPES: readonly (readonly [kind: string, pattern: RegExp])[] = [
  // Models
  ['anthropic-key', /sk-ant-[\w-]{20,}/],
  ['api-key', /sk-(?!ssh-|ecdsa-)[\w-]{17,}/],
  ['api-key', /gsk_[\w-]{16,}/],
  ['reins-key', /rns_[\w-]{16,}/],
  [
    'api-key',
    /(?:xai|pplx|nvapi|tvly|csk|fc|pa|jina|fw|r8|pcsk|lsv2_(?:pt|sk)|tgp_v1|wandb_v1)[-_](?=[\w-]{0,50}[A-Za-z\d]{10})(?=[\w-]{0,80}\d)[\w-]{24,}/,
  ],
  ['huggingface-token', /(?:hf|api_org)_[A-Za-z\d]{30,}/],

  // Source hosts, registries and CI
  ['github-token', /gh[pousr]_[A-Za-z\d]{20,}|github_pat_\w{22,}/],
  [
    'gitlab-token',
    /gl(?:pat|dt|rt|ptt|cbt|ft|imt|oas|soat|agent|ffct)-[\w-]{20,}(?:(?:\.\w\w)?\.\w{9})?|GR1348941[\w-]{20,}/,
  ],
  ['atlassian-token', /AT(?:ATT|CTT)3[\w=-]{40,}|ATBB[A-Za-z\d]{28,}/],
  ['npm-token', /npm_[A-Za-z\d]{30,}/],
  ['pypi-token', /pypi-Ag[\w-]{40,}/],
  [
    'registry-token',
    /rubygems_[\da-f]{40,}|oy2[a-z\d]{43}\b|cio[A-Za-z\d]{32}\b|CLOJARS_[a-z\d]{60}|AKCp[A-Za-z\d]{60,}|cmVmdGtu[A-Za-z\d]{50,}/,
  ],
  ['docker-token', /dckr_(?:pat|oat)_[\w-]{20,}|SWMTKN-1-[a-z\d-]{40,}/],
  [
    'ci-token',
    /CCI(?:PAT|PRJ)_\w{30,}|bk(?:ua|a[a-z]{1,2})_[\w-]{30,}|sq[upa]_[\da-f]{40}|sgp_\w{40,}|API-[A-Z\d]{26,32}\b|sha256~[\w-]{43}/,
  ],

  // Clouds and infrastructure
  ['aws-key', /(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}(?![A-Za-z\d+])/],
  ['aws-token', /(?:[IF][Qw]o[JG]b3JpZ2lu|FwoGZXIvYXdz|FQoGZXIvYXdz|ABSKQmVkcm9ja|bedrock-api-key-)[A-Za-z\d+/=]{40,}/],
  ['google-key', /AIza[\w-]{30,}/],
  ['google-token', /ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,}|1\/\/0[\w-]{30,}|AAAA[\w-]{7}:APA91b[\w-]{100,}/],
  ['azure-secret', /[\w~.-]{3}\dQ~[\w~.-]{31,34}|[A-Za-z\d]{52}JQQJ9[A-Za-z\d]{20,}/],
  ['alibaba-key', /LTAI[A-Za-z\d]{16,20}\b/],
  ['tencent-key', /AKID[A-Za-z\d]{32}\b/],
  ['digitalocean-token', /do[opr]_v1_[\da-f]{40,}/],
  ['vault-token', /hv[sbr]\.[\w-]{20,}|s\.(?=[A-Za-z]{0,23}\d)[A-Za-z\d]{24}(?![\w(.])/],
  ['terraform-token', /[A-Za-z\d]{14}\.atlasv1\.[\w=-]{40,}/],
  ['doppler-token', /dp\.(?:pt|st|ct|sa|scim|audit)\.[\w.-]{30,}/],
  ['tailscale-key', /tskey-[\w-]{20,}/],
  ['fly-token', /f(?:o1|m[12][ar]?)_[\w+/=-]{40,}/],
  [
    'cloud-token',
    /(?:nf[pcoub]|rnd|vc[pkiar]|cf(?:ut|at|k)|pul|HRKU|dapi|napi|sbp|sb_secret|pscale_(?:tkn|pw|oauth)|AVNS|xau|pnu|tfp)[-_](?=[\w-]{0,30}\d)[\w-]{19,}|dapi[\da-f]{32}(?:-\d)?|v1\.0-[\da-f]{24}-[\da-f]{100,}/,
  ],
  ['onepassword-token', /ops_eyJ[\w+/=-]{40,}|A3-[A-Z\d]{6}-[A-Z\d-]{29,36}/],

  // Payments and commerce
  ['stripe-key', /[sr]k_(?:live|test|prod)_[A-Za-z\d]{12,}/],
  ['api-key', /sk_[A-Za-z\d]{24,}/],
  ['webhook-secret', /whsec_[A-Za-z\d+/=]{20,}/],
  ['square-token', /sq0(?:atp|csp)-[\w-]{22,}|(?<![\w+/])EAAA[\w-]{60}(?![\w+/=-])/],
  ['shopify-token', /shp(?:at|ca|pa|ss)_[\da-fA-F]{32,}/],
  [
    'payment-token',
    /access_token\$(?:production|sandbox)\$\w{16}\$\w{32}|FLWSECK(?:_TEST)?-[\w-]{20,}|EZ[AT]K[A-Za-z\d]{54}/,
  ],

  // Messaging
  ['slack-token', /xox[abeoprsc](?:\.xox[bp])?-[A-Za-z\d-]{15,}|xoxd-[\w%+/=]{20,}|xapp-\d-[A-Za-z\d-]{15,}/],
  ['discord-token', /[MNO][\w-]{22,27}\.[\w-]{6}\.[\w-]{27,40}(?![\w.-])/],
  ['telegram-token', /(?:bot)?(\d{8,10}:AA[\w-]{30,}|\d{8,10}:[\w-]{35}(?![\w-]))/],
  ['twilio-key', /SK[\da-f]{32}\b/],
  ['sendgrid-key', /SG\.[\w-]{16,32}\.[\w-]{16,}/],
  [
    'mail-key',
    /key-[\da-f]{32}\b|[\da-f]{32}-us\d{1,2}\b|x(?:key|smtp)sib-[\w-]{60,}|re_[A-Za-z\d]{8}_[A-Za-z\d]{20,}|[\da-f]{32}-[\da-f]{8}-[\da-f]{8}\b/,
  ],
  [
    'social-token',
    /(?<![\w+/])(?:EAA[B-Za-z][A-Za-z\d]{80,400}|A{21}[A-Za-z\d]{2,12}[A-Za-z\d%]{0,60}%[A-Za-z\d%]{30,120})(?![\w+/=])/,
  ],

  // Work tools and monitoring
  ['linear-key', /lin_(?:api|oauth)_[A-Za-z\d]{32,}/],
  ['notion-token', /ntn_[A-Za-z\d]{36,}|secret_[A-Za-z\d]{43}\b/],
  ['figma-token', /fig[dou]_[\w-]{30,}/],
  ['airtable-token', /pat[A-Za-z\d]{14}\.[\da-f]{64}/],
  ['hubspot-token', /pat-(?:na|eu)\d-[\da-f-]{36}/],
  ['dropbox-token', /sl\.(?:u\.)?[\w-]{100,}/],
  ['postman-key', /PMAK-[\da-f]{24}-[\da-f]{30,}/],
  ['contentful-token', /CFPAT-[\w-]{40,}/],
  ['mapbox-token', /sk\.eyJ[\w.-]{40,}/],
  ['sentry-token', /sntry[sua]_[\w+/=]{40,}/],
  ['grafana-token', /gl(?:sa|c)_[\w+/=]{32,}|eyJrIjoi[A-Za-z\d+/=]{40,}/],
  ['monitoring-key', /NR(?:AK|II|AA|IQ)-[\w-]{24,}|dt0[a-z]\d\d\.[A-Z\d]{24}\.[A-Z\d]{64}|ph[xs]_[A-Za-z\d]{40,}/],

  // Any provider: a prefix such as `_live_`, or any prefix followed by more random characters than an id has.
  [
    'token',
    /(?<![\w/\\-])(?!(?:pk|cs|phc|pub|public|id|req|msg|sha\d+)[_-])(?:[a-z\d]{2,12}[_-](?:live|test|prod|pat|key|api|sk|secret|token)[_-](?=[a-z]{0,40}[A-Z\d])[A-Za-z\d]{24,200}|[a-z][a-z\d]{1,7}[_-](?=\w{0,40}[g-z])(?=\w{0,40}[A-Z]|\w{48})(?=\w{0,40}\d)[A-Za-z\d]{32,200})(?![\w/-]|\.\w)/,
  ],

  // Formats
  [
    'jwt',
    /(?<!-[\w-]{4}-|eyJ[\w-]{0,64})eyJ[\w-]{8,4000}={0,2}\.[\w-]{0,16000}={0,2}\.[\w-]{8,}(?:\.[\w-]{8,16000}){0,2}/,
  ],
  ['token', /v[2-4]\.local\.[\w-]{40,}/],
  ['private-key', /AGE-SECRET-KEY-1[A-Z\d]{50,}|[xyz]prv[A-Za-z\d]{100,}/],
  ['private-key', new RegExp(String.raw`(?:${KEY_START})[A-Za-z\d+/]{20,}={0,2}`)],
  // A whole PEM file in base64, which is how CI settings store an Apple .p8 key.
  [
    'private-key',
    /LS0tLS1CRUdJTiB(?:QUklWQVRF|SU0EgUFJJVkFU|FQyBQUklWQVRF|PUEVOU1NIIFBSSVZB|FTkNSWVBURUQgUFJJVkFU|EU0EgUFJJVkFU|QR1AgUFJJVkFU)[A-Za-z\d+/]{20,}={0,2}/,
  ],

  // Webhooks: the path is the credential.
  ['webhook', /hooks\.slack\.com\/(?:services|workflows|triggers)\/([\w/]{20,})/],
  ['webhook', /discord(?:app)?\.com\/api\/(?:v\d+\/)?webhooks\/(\d{1,24}\/[\w-]{20,})/],
  ['webhook', /office\.com\/webhook(?:b2)?\/([\w@/-]{40,})/],
  ['webhook', /(?:feishu\.cn|larksuite\.com)\/open-apis\/bot\/v2\/hook\/([\w-]{20,})/],
  ['webhook', /hooks\.zapier\.com\/hooks\/catch\/(\d{1,12}\/\w{5,})/],
]
