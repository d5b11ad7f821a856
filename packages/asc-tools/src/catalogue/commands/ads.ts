// Apple Ads. The notation is described in ../table.ts.
export default `
read    ads acls list: ads-profile= +out
write   ads ad-accounts create: ads-profile= confirm file=read +out
write   ads ad-accounts update: confirm file=read +ads +out
read    ads ad-accounts view: +ads +out
write   ads ad-groups create: confirm file=read +ads +out
delete  ads ad-groups delete: ad-group= confirm +ads +out
read    ads ad-groups find: file=read +ads +out
write   ads ad-groups update: ad-group= confirm file=read +ads +out
read    ads ad-groups view: ad-group= +ads +out
write   ads ads create: confirm file=read +ads +out
delete  ads ads delete: ad= confirm +ads +out
read    ads ads find: file=read +ads +out
write   ads ads update: ad= confirm file=read +ads +out
read    ads ads view: ad= +ads +out
read    ads advertiser-resources list: ads-profile= resource-type= +out
write   ads api request: confirm file=read method= path= +ads +out
read    ads apps eligibility find: file=read +ads +out
read    ads apps locales find: adam-id= file=read +ads +out
read    ads apps search: cpids= limit= offset= paginate query= return-owned-apps store-fronts= +ads +out
read    ads apps supported-languages find: file=read +ads +out
read    ads apps view: adam-id= +ads +out
delete  ads assets delete: asset= confirm +ads +out
read    ads assets find: file=read +ads +out
write   ads assets upload: brand= file=read +ads +out
read    ads assets view: asset= +ads +out
secret  ads auth
read    ads auth discover: org= +ads +out
read    ads auth doctor: +out
read    ads auth status: validate verbose +out
read    ads brands find: file=read +ads +out
read    ads brands view: brand= +ads +out
write   ads budget-orders create: ads-profile= confirm file=read +out
delete  ads budget-orders delete: ads-profile= budget-order= confirm +out
read    ads budget-orders find: file=read +ads +out
write   ads budget-orders update: ads-profile= budget-order= confirm file=read +out
read    ads budget-orders view: budget-order= +ads +out
read    ads business-categories find: file=read +ads +out
read    ads business-categories view: category= +ads +out
write   ads campaigns create: confirm file=read +ads +out
delete  ads campaigns delete: campaign= confirm +ads +out
read    ads campaigns find: file=read +ads +out
read    ads campaigns legacy-status-reasons: campaign= +ads +out
write   ads campaigns pause: campaign= confirm +ads +out
write   ads campaigns resume: campaign= confirm +ads +out
write   ads campaigns update: campaign= confirm file=read +ads +out
read    ads campaigns view: campaign= +ads +out
read    ads change-history find: file=read +ads +out
read    ads change-history view: detail-id= limit= offset= paginate +ads +out
write   ads creatives create: file=read +ads +out
delete  ads creatives delete: confirm creative= +ads +out
read    ads creatives find: file=read +ads +out
write   ads creatives update: creative= file=read +ads +out
read    ads creatives view: creative= +ads +out
read    ads geo resolve: file=read +ads +out
read    ads geo search: country-code= eligible entity= offset= page-size= paginate query= supply-source= +ads +out
read    ads insights impression-share find: file=read +ads +out
read    ads insights low-volume-search-terms find: file=read +ads +out
read    ads insights search-term-popularity find: file=read +ads +out
write   ads location-groups create: file=read +ads +out
delete  ads location-groups delete: confirm location-group= +ads +out
read    ads location-groups find: file=read +ads +out
write   ads location-groups update: confirm file=read location-group= +ads +out
read    ads location-groups view: location-group= +ads +out
read    ads locations find: file=read +ads +out
read    ads locations view: location= +ads +out
read    ads me view: ads-profile= +out
write   ads negative-keywords create: confirm file=read +ads +out
write   ads negative-keywords create-bulk: confirm file=read +ads +out
delete  ads negative-keywords delete: confirm negative-keyword= +ads +out
read    ads negative-keywords find: file=read +ads +out
write   ads negative-keywords update: confirm file=read negative-keyword= +ads +out
write   ads negative-keywords update-bulk: confirm file=read +ads +out
read    ads negative-keywords view: negative-keyword= +ads +out
read    ads orgs view: ads-profile= org-id= +out
read    ads product-pages find: file=read +ads +out
read    ads product-pages locales find: file=read +ads +out
read    ads product-pages view: product-page= +ads +out
write   ads recommendations daily-budgets apply: confirm file=read +ads +out
write   ads recommendations daily-budgets dismiss: confirm file=read +ads +out
read    ads recommendations daily-budgets find: file=read +ads +out
write   ads recommendations target-cpas apply: confirm file=read +ads +out
write   ads recommendations target-cpas dismiss: confirm file=read +ads +out
read    ads recommendations target-cpas find: file=read +ads +out
read    ads rejection-reasons apps find: file=read +ads +out
read    ads rejection-reasons apps view: reason= +ads +out
read    ads rejection-reasons brands find: file=read +ads +out
read    ads reports apps ad-groups: file=read +ads +out
read    ads reports apps ads: file=read +ads +out
read    ads reports apps campaigns: file=read +ads +out
read    ads reports apps keywords: file=read +ads +out
read    ads reports apps search-terms: file=read +ads +out
read    ads reports brands ad-groups: file=read +ads +out
read    ads reports brands ads: file=read +ads +out
read    ads reports brands campaigns: file=read +ads +out
read    ads reports brands keywords: file=read +ads +out
read    ads reports brands search-terms: file=read +ads +out
read    ads suggestions categories find: file=read +ads +out
read    ads suggestions keywords find: file=read +ads +out
read    ads suggestions phrases find: file=read +ads +out
read    ads suggestions target-cpas find: file=read +ads +out
write   ads targeting-keywords create: confirm file=read +ads +out
write   ads targeting-keywords create-bulk: confirm file=read +ads +out
delete  ads targeting-keywords delete: confirm keyword= +ads +out
read    ads targeting-keywords find: file=read +ads +out
write   ads targeting-keywords update: confirm file=read keyword= +ads +out
write   ads targeting-keywords update-bulk: confirm file=read +ads +out
read    ads targeting-keywords view: keyword= +ads +out
`
