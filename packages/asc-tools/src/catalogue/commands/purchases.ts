// In-app purchases and subscriptions. The notation is described in ../table.ts.
export default `
write   catalog apply: app= confirm file=read plan=read +out
read    catalog plan: app= file=read out=write +out

read    iap content view: app= content-id= iap-fields= iap-id= +out
write   iap create: app= family-sharable product-id= ref-name= review-note= type= +out
delete  iap delete: confirm id= +out
write   iap import: app= confirm dry-run file=read skip-existing +out
read    iap list: app= fields= iap-availability-fields= iap-content-fields= iap-image-fields= iap-localization-fields= iap-offer-code-fields= iap-price-schedule-fields= iap-review-screenshot-fields= include= include-versions legacy name= product-id= promoted-purchase-fields= sort= state= type= version-fields= versions-limit= +out +page
write   iap offer-codes create: app= eligibilities= iap-id= name= prices= +out
write   iap offer-codes custom-codes create: custom-code= expiration-date= offer-code-id= quantity= +out
read    iap offer-codes custom-codes list: offer-code-id= +out +page
write   iap offer-codes custom-codes update: active= custom-code-id= +out
read    iap offer-codes custom-codes view: custom-code-id= +out
read    iap offer-codes list: app= iap-id= +out +page
write   iap offer-codes one-time-codes create: environment= expiration-date= offer-code-id= quantity= +out
read    iap offer-codes one-time-codes list: offer-code-id= +out +page
write   iap offer-codes one-time-codes update: active= confirm one-time-code-id= +out
read    iap offer-codes one-time-codes values: app= one-time-code-id= redeem-url +out
read    iap offer-codes one-time-codes view: one-time-code-id= +out
read    iap offer-codes prices: offer-code-id= +out +page
write   iap offer-codes update: active= offer-code-id= +out
read    iap offer-codes view: offer-code-id= +out
read    iap pricing availabilities available-territories: app= availability= iap-id= id= +out +page
read    iap pricing availabilities view: id= +out
write   iap pricing availability set: all-territories app= available-in-new-territories exclude-territories= iap-id= territories= +out
read    iap pricing availability view: allow-missing app= iap-id= include= +out
write   iap pricing ppp: app= base-price= base-territory= confirm dry-run iap-id= round= start-date= territory= workers= +out
read    iap pricing price-points equalizations: id= include= territory-fields= +out +page
read    iap pricing price-points list: app= iap-id= include= max-price= min-price= price= territory= territory-fields= +out +page
read    iap pricing schedules automatic-prices: resolved schedule-id= +out +page
read    iap pricing schedules base-territory: schedule-id= +out
write   iap pricing schedules create: app= base-territory= iap-id= price= prices= refresh start-date= tier= +out
read    iap pricing schedules manual-prices: resolved schedule-id= +out +page
read    iap pricing schedules view: app= automatic-prices-limit= iap-id= include= manual-prices-limit= price-fields= schedule-fields= schedule-id= territory-fields= +out
read    iap pricing summary: app= iap-id= territory= +out
write   iap promoted-purchases create: app= enabled= iap-id= product-id= product-type= visible-for-all-users= +out
delete  iap promoted-purchases delete: confirm promoted-purchase-id= +out
write   iap promoted-purchases link: app= clear confirm promoted-purchase-id= +out
read    iap promoted-purchases list: app= iap-fields= subscription-fields= +out +page
write   iap promoted-purchases update: enabled= promoted-purchase-id= visible-for-all-users= +out
read    iap promoted-purchases view: app= iap-fields= iap-id= promoted-purchase-id= subscription-fields= +out
write   iap review-screenshots create: app= confirm file=read iap-id= replace +out
delete  iap review-screenshots delete: confirm screenshot-id= +out
write   iap review-screenshots update: checksum= confirm file=read screenshot-id= uploaded= +out
read    iap review-screenshots view: app= iap-fields= iap-id= screenshot-id= +out
write   iap setup: all-territories app= available-in-new-territories base-territory= description= display-name= exclude-territories= family-sharable locale= name= no-verify price= price-point-id= product-id= ref-name= reference-name= refresh review-note= review-screenshot=read start-date= territories= tier= type= +out
write   iap update: family-sharable iap-id= id= ref-name= review-note= +out
write   iap versions create: app= iap-id= +out
read    iap versions image: image-fields= version-id= +out
write   iap versions images create: file=read id= version-id= +out
delete  iap versions images delete: confirm image-id= +out
read    iap versions images list: id= image-fields= version-id= +out +page
write   iap versions images update: image-id= uploaded= +out
read    iap versions images view: image-fields= image-id= +out
read    iap versions links image: version-id= +out
read    iap versions links images: version-id= +out +page
read    iap versions links localizations: version-id= +out +page
read    iap versions links versions: iap-id= +out +page
read    iap versions list: iap-fields= iap-id= image-fields= images-limit= include= localization-fields= localizations-limit= state= version-fields= +out +page
write   iap versions localizations create: description= if-exists= locale= name= version-id= +out
delete  iap versions localizations delete: confirm localization-id= +out
write   iap versions localizations import: confirm dry-run file=read version-id= +out
read    iap versions localizations list: app= iap-id= include= localization-fields= version-fields= version-id= +out +page
write   iap versions localizations update: clear-description clear-name description= id= localization-id= name= +out
read    iap versions localizations view: include= localization-fields= localization-id= version-fields= +out
write   iap versions submit: confirm submission= version-id= +out
read    iap versions view: iap-fields= id= image-fields= images-limit= include= localization-fields= localizations-limit= version-fields= version-id= +out
read    iap view: app= fields= iap-availability-fields= iap-content-fields= iap-id= iap-image-fields= iap-localization-fields= iap-offer-code-fields= iap-price-point-fields= iap-price-schedule-fields= iap-review-screenshot-fields= id= include= include-versions legacy product-id= promoted-purchase-fields= version-fields= versions-limit= +out

delete  sandbox clear-history: confirm email= id= +out
read    sandbox list: email= territory= +out +page
write   sandbox update: email= id= interrupt-purchases= subscription-renewal-rate= territory= +out
read    sandbox view: email= id= +out

read    storekit advanced-commerce bundle-items: bundle-id= environment= storekit-profile= transaction-id= +out
delete  storekit advanced-commerce cancel: app-account-token= bundle-id= confirm consistency-token= decode environment= request-reference-id= storefront= storekit-profile= transaction-id= +out
delete  storekit advanced-commerce refund: app-account-token= bundle-id= confirm consistency-token= currency= decode environment= refund-amount= refund-reason= refund-risking-preference= refund-type= request-reference-id= revoke= sku= storefront= storekit-profile= transaction-id= +out
delete  storekit advanced-commerce revoke: app-account-token= bundle-id= confirm consistency-token= decode environment= refund-reason= refund-risking-preference= refund-type= request-reference-id= revoke-seat-quantity= storefront= storekit-profile= transaction-id= +out
read    storekit app-transactions view: bundle-id= decode environment= storekit-profile= transaction-id= +out
secret  storekit auth
read    storekit auth doctor: bundle-id= environment= network storekit-profile=
read    storekit auth status: environment= validate +out
write   storekit external-purchase send-report: bundle-id= confirm environment= file=read storekit-profile= +out
read    storekit external-purchase view-report: bundle-id= environment= request-id= storekit-profile= +out
read    storekit groups list: bundle-id= environment= storekit-profile= transaction-id= +out
read    storekit groups members: bundle-id= environment= group-id= limit= paginate pagination-token= storekit-profile= +out
write   storekit groups seats associate: app-transaction-id= bundle-id= confirm environment= original-transaction-id= seat-claim-id= storekit-profile= +out
write   storekit groups seats claim: app-transaction-id= bundle-id= confirm environment= original-transaction-id= request-id= storekit-profile= +out
delete  storekit groups seats unclaim: bundle-id= confirm environment= original-transaction-id= seat-claim-id= storekit-profile= +out
read    storekit groups seats view: bundle-id= environment= original-transaction-id= storekit-profile= +out
read    storekit notifications decode: file=read no-verify signed-payload= +out
read    storekit notifications history: bundle-id= decode end= environment= only-failures paginate pagination-token= start= storekit-profile= subtype= transaction-id= type= +out
program storekit notifications listen
write   storekit notifications test: bundle-id= confirm environment= storekit-profile= +out
read    storekit notifications test-status: bundle-id= decode environment= storekit-profile= token= +out
read    storekit orders lookup: bundle-id= decode environment= order-id= storekit-profile= +out
read    storekit refunds history: bundle-id= decode environment= paginate revision= storekit-profile= transaction-id= +out
delete  storekit retention-messaging defaults delete: bundle-id= confirm environment= locale= product-id= storekit-profile= +out
write   storekit retention-messaging defaults set: bundle-id= environment= locale= message-id= product-id= storekit-profile= +out
read    storekit retention-messaging defaults view: bundle-id= environment= locale= product-id= storekit-profile= +out
delete  storekit retention-messaging endpoint delete: bundle-id= confirm environment= storekit-profile= +out
write   storekit retention-messaging endpoint set: bundle-id= environment= storekit-profile= url= +out
read    storekit retention-messaging endpoint view: bundle-id= environment= storekit-profile= +out
delete  storekit retention-messaging images delete: bundle-id= confirm environment= image-id= storekit-profile= +out
read    storekit retention-messaging images list: bundle-id= environment= storekit-profile= +out
write   storekit retention-messaging images upload: bundle-id= environment= file=read image-id= image-size= storekit-profile= +out
delete  storekit retention-messaging messages delete: bundle-id= confirm environment= message-id= storekit-profile= +out
read    storekit retention-messaging messages list: bundle-id= environment= storekit-profile= +out
write   storekit retention-messaging messages upload: bundle-id= environment= file=read message-id= storekit-profile= +out
write   storekit retention-messaging performance start: bundle-id= environment= interval= original-transaction-id= storekit-profile= timeout= wait +out
read    storekit retention-messaging performance view: bundle-id= environment= request-id= storekit-profile= +out
read    storekit retention-messaging performance wait: bundle-id= environment= interval= request-id= storekit-profile= timeout= +out
write   storekit subscriptions extend: bundle-id= confirm days= environment= original-transaction-id= reason= request-id= storekit-profile= +out
write   storekit subscriptions extend-all: bundle-id= confirm days= environment= product-id= reason= request-id= storefront-country-codes= storekit-profile= +out
read    storekit subscriptions extension-status: bundle-id= environment= product-id= request-id= storekit-profile= +out
read    storekit subscriptions status: bundle-id= decode environment= status= storekit-profile= transaction-id= +out
write   storekit transactions finish: bundle-id= confirm environment= storekit-profile= transaction-id= +out
read    storekit transactions history: bundle-id= decode end= environment= ownership-type= paginate product-id= product-type= revision= revoked= sort= start= storekit-profile= transaction-id= +out
write   storekit transactions send-consumption: bundle-id= confirm consumption-percentage= customer-consented= delivery-status= environment= refund-preference= sample-content-provided= storekit-profile= transaction-id= +out
write   storekit transactions set-account-token: app-account-token= bundle-id= confirm environment= original-transaction-id= storekit-profile= +out
read    storekit transactions view: bundle-id= decode environment= storekit-profile= transaction-id= +out

write   subscriptions create: family-sharable group-id= group-level= product-id= reference-name= review-note= subscription-period= +out
delete  subscriptions delete: confirm id= subscription-id= +out
write   subscriptions grace-periods update: duration= id= opt-in= renewal-type= sandbox-opt-in= +out
read    subscriptions grace-periods view: id= +out
write   subscriptions groups create: app= reference-name= +out
delete  subscriptions groups delete: confirm group= group-id= id= subscription-group= subscription-group-id= +out
read    subscriptions groups list: app= fields= include= localization-fields= subscription-fields= version-fields= versions-limit= +out +page
write   subscriptions groups update: group= group-id= id= reference-name= subscription-group= subscription-group-id= +out
write   subscriptions groups versions create: app= group-id= +out
read    subscriptions groups versions links localizations: version-id= +out +page
read    subscriptions groups versions links versions: group-id= +out +page
read    subscriptions groups versions list: app= fields= group-fields= group-id= include= localization-fields= localizations-limit= state= +out +page
write   subscriptions groups versions localizations create: custom-app-name= locale= name= version-id= +out
delete  subscriptions groups versions localizations delete: confirm id= +out
write   subscriptions groups versions localizations import: confirm dry-run file=read version-id= +out
read    subscriptions groups versions localizations list: fields= group-id= include= version-fields= version-id= +out +page
write   subscriptions groups versions localizations update: clear-custom-app-name clear-name custom-app-name= id= name= +out
read    subscriptions groups versions localizations view: fields= id= include= version-fields= +out
read    subscriptions groups versions view: fields= group-fields= id= include= localization-fields= localizations-limit= paginate version-id= +out
read    subscriptions groups view: fields= group= group-id= id= include= localization-fields= subscription-fields= subscription-group= subscription-group-id= version-fields= versions-limit= +out
read    subscriptions list: app= availability-fields= fields= group= group-fields= group-id= image-fields= include= introductory-offer-fields= localization-fields= offer-code-fields= plan-availability-fields= price-fields= promoted-purchase-fields= promotional-offer-fields= retention-message-fields= retention-offer-fields= review-screenshot-fields= subscription-group= subscription-group-id= version-fields= version-limit= versions-limit= win-back-offer-fields= +out +page
write   subscriptions offers introductory create: all-territories app= continue-on-error dry-run end-date= number-of-periods= offer-duration= offer-mode= price-point= start-date= subscription-id= target-subscription-plan-type= territory= workers= +out
delete  subscriptions offers introductory delete: all-territories app= confirm continue-on-error dry-run id= offer-id= subscription-id= territory= workers= +out
write   subscriptions offers introductory import: app= confirm continue-on-error dry-run end-date= input=read number-of-periods= offer-duration= offer-mode= start-date= subscription-id= target-subscription-plan-type= workers= +out
read    subscriptions offers introductory list: app= include= price-point-fields= subscription-fields= subscription-id= territory= +out +page
read    subscriptions offers introductory summary: app= subscription-id= +out
write   subscriptions offers introductory update: all-territories app= confirm continue-on-error dry-run end-date= id= offer-id= subscription-id= territory= workers= +out
read    subscriptions offers introductory view: app= id= offer-id= subscription-id= +out
write   subscriptions offers offer-codes create: all-territories app= auto-renew-enabled= customer-eligibilities= dry-run name= number-of-periods= offer-duration= offer-eligibility= offer-mode= price= price-territory= prices= subscription-id= target-subscription-plan-type= +out
write   subscriptions offers offer-codes custom-codes create: code= expiration-date= offer-code-id= quantity= +out
read    subscriptions offers offer-codes custom-codes list: offer-code-id= +out +page
write   subscriptions offers offer-codes custom-codes update: active= custom-code-id= +out
read    subscriptions offers offer-codes custom-codes view: custom-code-id= +out
write   subscriptions offers offer-codes generate: app= environment= expiration-date= offer-code-id= output=write output-format= pretty quantity= redeem-url
read    subscriptions offers offer-codes list: app= subscription-fields= subscription-id= +out +page
read    subscriptions offers offer-codes one-time-codes list: offer-code-id= +out +page
write   subscriptions offers offer-codes one-time-codes update: active= batch-id= confirm +out
read    subscriptions offers offer-codes one-time-codes view: batch-id= +out
read    subscriptions offers offer-codes prices: offer-code-id= price-point-fields= territory= +out +page
write   subscriptions offers offer-codes update: active= offer-code-id= +out
read    subscriptions offers offer-codes values: app= batch-id= format= output=write redeem-url
read    subscriptions offers offer-codes view: offer-code-id= subscription-fields= +out
write   subscriptions offers promotional create: app= name= number-of-periods= offer-code= offer-duration= offer-mode= prices= subscription-id= target-subscription-plan-type= +out
delete  subscriptions offers promotional delete: confirm id= +out
read    subscriptions offers promotional list: app= subscription-fields= subscription-id= +out +page
read    subscriptions offers promotional prices: id= price-point-fields= +out +page
write   subscriptions offers promotional update: id= prices= +out
read    subscriptions offers promotional view: id= subscription-fields= +out
write   subscriptions offers retention create: app= duration= eligibility-paid-months= eligibility-wait-months= offer-id= offer-mode= period-count= price= reference-name= subscription-id= target-subscription-plan-type= +out
delete  subscriptions offers retention delete: confirm id= +out
read    subscriptions offers retention links: subscription-id= +out +page
read    subscriptions offers retention list: app= fields= include= price-fields= prices-limit= subscription-fields= subscription-id= +out +page
write   subscriptions offers retention presented add: app= retention-offer-id= subscription-id= +out
read    subscriptions offers retention presented links: subscription-id= +out +page
read    subscriptions offers retention presented list: app= fields= include= price-fields= prices-limit= subscription-fields= subscription-id= +out +page
delete  subscriptions offers retention presented remove: app= confirm retention-offer-id= subscription-id= +out
read    subscriptions offers retention prices links: id= retention-offer-id= +out +page
read    subscriptions offers retention prices list: fields= id= include= price-point-fields= retention-offer-id= territory= territory-fields= +out +page
write   subscriptions offers retention update: eligibility-paid-months= eligibility-wait-months= id= +out
read    subscriptions offers retention view: fields= id= include= price-fields= prices-limit= subscription-fields= +out
write   subscriptions offers win-back create: app= dry-run duration= eligibility-last-subscribed-max= eligibility-last-subscribed-min= eligibility-paid-months= eligibility-wait-months= end-date= offer-id= offer-mode= period-count= price= priority= promotion-intent= reference-name= start-date= subscription-id= target-subscription-plan-type= territory= +out
delete  subscriptions offers win-back delete: confirm id= +out
read    subscriptions offers win-back links: app= subscription-id= +out +page
read    subscriptions offers win-back list: app= fields= include= price-fields= prices-limit= subscription-id= +out +page
read    subscriptions offers win-back prices: fields= id= include= price-point-fields= territory= territory-fields= +out +page
read    subscriptions offers win-back prices-links: id= +out +page
write   subscriptions offers win-back update: eligibility-last-subscribed-max= eligibility-last-subscribed-min= eligibility-paid-months= eligibility-wait-months= end-date= id= priority= promotion-intent= start-date= +out
read    subscriptions offers win-back view: id= +out
read    subscriptions pricing availability available-territories: app= availability-id= subscription-id= +out +page
write   subscriptions pricing availability edit: all-territories app= available-in-new-territories billing-mode= confirm exclude-territories= subscription-id= territories= +out
read    subscriptions pricing availability view: app= availability-id= include= subscription-id= +out
write   subscriptions pricing derive: app= auto-start-date confirm dry-run multiplier= preserved round= source-subscription-id= start-date= target-subscription-id= territory= workers= +out
write   subscriptions pricing equalize: app= auto-start-date base-price= base-territory= confirm dry-run preserved start-date= subscription-id= workers= +out
write   subscriptions pricing monthly-commitment disable: app= confirm subscription-id= territories= +out
write   subscriptions pricing monthly-commitment enable: app= available-in-new-territories confirm preserved price= price-territory= start-date= subscription-id= territories= +out
read    subscriptions pricing monthly-commitment list: app= plan-type= subscription-id= +out
read    subscriptions pricing plan-availability available-territories: plan-availability-id= +out +page
write   subscriptions pricing plan-availability set: all-territories app= available-in-new-territories confirm exclude-territories= plan-type= subscription-id= territories= +out
read    subscriptions pricing plan-availability show: app= subscription-id= +out
write   subscriptions pricing ppp: app= auto-start-date base-price= base-territory= confirm dry-run preserved round= start-date= subscription-id= territory= workers= +out
read    subscriptions pricing price-change-preview: app= proposed-changes=read subscription-id= +out
read    subscriptions pricing price-points adjusted-equalizations: fields= include= plan-type= price-point-id= subscription-id= territory= territory-fields= upfront-price-point-id= +out +page
read    subscriptions pricing price-points equalizations: fields= include= plan-type= price-point-id= subscription-id= territory= territory-fields= upfront-price-point-id= +out +page
read    subscriptions pricing price-points list: app= fields= include= max-price= min-price= plan-type= price= stream subscription-id= territory= territory-fields= upfront-price-point-id= +out +page
read    subscriptions pricing price-points view: fields= price-point-id= +out
read    subscriptions pricing price-tiers equalize: additional-price-tiers=read app= base-price-point= fields= include= price-point-fields= price-points-limit= subscription-id= +out
read    subscriptions pricing price-tiers list: fields= include= price-point-fields= subscription-id= territory= +out +page
read    subscriptions pricing prices additional-price-tiers: fields= include= price-id= price-point-fields= subscription-id= territory= +out +page
read    subscriptions pricing prices additional-price-tiers-links: price-id= +out +page
delete  subscriptions pricing prices delete: all-territories app= confirm continue-on-error dry-run plan-type= price-id= start-date= subscription-id= territory= workers= +out
write   subscriptions pricing prices import: app= auto-start-date confirm continue-on-error dry-run input=read plan-type= preserved start-date= subscription-id= workers= +out
read    subscriptions pricing prices list: additional-price-tiers-limit= app= fields= id= include= plan-type= price-point-fields= price-point-id= price-tier-fields= resolved subscription-id= territories= territory= territory-fields= +out +page
write   subscriptions pricing prices set: additional-price-tiers=read app= force plan-type= preserved price= price-point= refresh start-date= subscription-id= territory= tier= +out
read    subscriptions pricing summary: app= subscription-id= territory= +out
write   subscriptions promoted-purchases create: app= enabled= product-id= product-type= subscription-id= visible-for-all-users= +out
delete  subscriptions promoted-purchases delete: confirm promoted-purchase-id= +out
write   subscriptions promoted-purchases link: app= clear confirm promoted-purchase-id= +out
read    subscriptions promoted-purchases list: app= iap-fields= subscription-fields= +out +page
write   subscriptions promoted-purchases update: enabled= promoted-purchase-id= visible-for-all-users= +out
read    subscriptions promoted-purchases view: app= iap-fields= promoted-purchase-id= subscription-fields= subscription-id= +out
write   subscriptions retention-messages assign: message-id= subscription-id= +out
read    subscriptions retention-messages assigned: fields= include= retention-message-version-fields= subscription-fields= subscription-id= subscriptions-limit= versions-limit= +out
write   subscriptions retention-messages create: app= reference-name= +out
delete  subscriptions retention-messages delete: confirm id= +out
read    subscriptions retention-messages links assigned: subscription-id= +out
read    subscriptions retention-messages links localizations: version-id= +out +page
read    subscriptions retention-messages links messages: app= +out +page
read    subscriptions retention-messages links placement: version-id= +out
read    subscriptions retention-messages links subscriptions: message-id= +out +page
read    subscriptions retention-messages links versions: message-id= +out +page
read    subscriptions retention-messages list: app= fields= include= retention-message-version-fields= subscription-fields= subscriptions-limit= versions-limit= +out +page
write   subscriptions retention-messages localizations create: body= header= locale= version-id= +out
delete  subscriptions retention-messages localizations delete: confirm id= +out
read    subscriptions retention-messages localizations list: fields= include= retention-message-version-fields= version-id= +out +page
write   subscriptions retention-messages localizations update: body= clear-body clear-header header= id= +out
read    subscriptions retention-messages localizations view: fields= id= include= retention-message-version-fields= +out
read    subscriptions retention-messages subscriptions list: fields= include= message-id= name= price-fields= product-id= sort= state= +out +page
write   subscriptions retention-messages versions create: message-id= placement-id= +out
read    subscriptions retention-messages versions list: fields= include= localizations-limit= message-id= placement-fields= retention-message-fields= retention-message-localization-fields= +out +page
write   subscriptions retention-messages versions placement create: image-id= version-id= +out
read    subscriptions retention-messages versions placement view: asset-image-fields= asset-video-fields= fields= include= retention-message-version-fields= version-id= +out
read    subscriptions retention-messages versions view: fields= id= include= localizations-limit= placement-fields= retention-message-fields= retention-message-localization-fields= +out
read    subscriptions retention-messages view: fields= id= include= retention-message-version-fields= subscription-fields= subscriptions-limit= versions-limit= +out
read    subscriptions review app-store-screenshot view: app= subscription-fields= subscription-id= +out
write   subscriptions review screenshots create: app= confirm file=read replace subscription-id= +out
delete  subscriptions review screenshots delete: confirm id= screenshot-id= +out
write   subscriptions review screenshots update: checksum= screenshot-id= uploaded= +out
read    subscriptions review screenshots view: app= screenshot-id= subscription-fields= subscription-id= +out
write   subscriptions setup: all-territories app= available-in-new-territories description= display-name= enable-monthly-commitment exclude-territories= family-sharable group-custom-app-name= group-display-name= group-id= group-level= group-locale= group-ref-name= group-reference-name= locale= name= no-verify price= price-point-id= price-territory= product-id= ref-name= reference-name= refresh repair review-note= review-screenshot= start-date= subscription-period= territories= tier= +out
write   subscriptions update: family-sharable group-level= id= market-settings= multi-seat-status= reference-name= review-note= subscription-id= subscription-period= +out
write   subscriptions versions create: app= subscription-id= +out
delete  subscriptions versions images delete: confirm id= +out
read    subscriptions versions images links: version-id= +out +page
read    subscriptions versions images list: fields= version-id= +out +page
read    subscriptions versions images primary: fields= version-id= +out
read    subscriptions versions images primary-link: version-id= +out
write   subscriptions versions images update: id= uploaded= +out
write   subscriptions versions images upload: file=read version-id= +out
read    subscriptions versions images view: fields= id= +out
read    subscriptions versions links: app= subscription-id= +out +page
read    subscriptions versions list: app= fields= image-fields= image-limit= images-limit= include= localization-fields= localization-limit= localizations-limit= state= subscription-fields= subscription-id= +out +page
write   subscriptions versions localizations create: description= display-name= if-exists= locale= name= version-id= +out
delete  subscriptions versions localizations delete: confirm id= +out
write   subscriptions versions localizations import: confirm dry-run file=read version-id= +out
read    subscriptions versions localizations links: version-id= +out +page
read    subscriptions versions localizations list: app= fields= include= subscription-id= version-fields= version-id= +out +page
write   subscriptions versions localizations update: clear-description clear-name description= id= name= +out
read    subscriptions versions localizations view: fields= id= include= version-fields= +out
read    subscriptions versions view: fields= id= image-fields= image-limit= images-limit= include= localization-fields= localization-limit= localizations-limit= paginate subscription-fields= version-id= +out
read    subscriptions view: app= availability-fields= fields= group-fields= id= image-fields= include= introductory-offer-fields= localization-fields= offer-code-fields= plan-availability-fields= price-fields= product-id= promoted-purchase-fields= promotional-offer-fields= retention-message-fields= retention-offer-fields= review-screenshot-fields= subscription-id= version-fields= version-limit= versions-limit= win-back-offer-fields= +out
`
