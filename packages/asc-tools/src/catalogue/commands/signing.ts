// Certificates, profiles, devices and identifiers. The notation is described in ../table.ts.
export default `
read    bundle-ids app view: id= +out
write   bundle-ids capabilities add: bundle= capability= if-exists= settings= +out
read    bundle-ids capabilities list: bundle= bundle-id= id= next= paginate +out
write   bundle-ids capabilities reconcile apply: allow-remove bundle= confirm entitlements=read ignore-unknown +out
read    bundle-ids capabilities reconcile plan: allow-remove bundle= entitlements=read ignore-unknown +out
delete  bundle-ids capabilities remove: confirm id= +out
write   bundle-ids capabilities update: capability= id= settings= +out
write   bundle-ids create: identifier= name= platform= seed-id= +out
delete  bundle-ids delete: confirm id= +out
read    bundle-ids list: app-fields= capabilities-limit= capability-fields= fields= id= identifier= include= name= platform= profile-fields= profiles-limit= seed-id= sort= +out +page
read    bundle-ids profiles list: id= +out +page
write   bundle-ids update: id= name= +out
read    bundle-ids view: id= +out

write   certificates create: certificate-type= common-name= country= csr= csr-out=write email= force generate-csr!secret key-out=!secret key-size= key-type= merchant-id= organization= organizational-unit= pass-type-id= +out
secret  certificates csr generate
read    certificates developer-id-check: strict +out
secret  certificates export
read    certificates links pass-type-id: id= +out
read    certificates list: certificate-type= display-name= fields= id= include= pass-type-id-fields= serial-number= sort= +out +page
delete  certificates revoke: confirm id= +out
write   certificates update: activated= id= +out
read    certificates view: id= include= pass-type-id-fields= +out

read    devices list: fields= id= name= platform= sort= status= udid= +out +page
tool    devices local-udid: +out
write   devices register: confirm listen= max-devices= name= output-file= platform= public-url= stream ttl= udid= udid-from-system via-url +out
write   devices register-batch: confirm continue-on-error dry-run file=read platform= +out
write   devices update: id= name= status= +out
read    devices view: fields= id= +out

write   merchant-ids certificates create: certificate-type= common-name= country= csr=read csr-out=write email= force generate-csr!secret key-out=!secret key-size= key-type= merchant-id= organization= organizational-unit= +out
read    merchant-ids certificates list: certificate-id= certificate-type= display-name= fields= include= merchant-id= pass-type-fields= serial-number= sort= +out +page
read    merchant-ids certificates view: merchant-id= +out +page
write   merchant-ids create: identifier= name= +out
delete  merchant-ids delete: confirm merchant-id= +out
read    merchant-ids list: certificate-fields= certificates-limit= fields= identifier= include= name= sort= +out +page
write   merchant-ids update: clear-name merchant-id= name= +out
read    merchant-ids view: certificate-fields= certificates-limit= fields= include= merchant-id= +out

read    notarization list: limit= +out
read    notarization log: fetch id= overwrite path=write +out
tool    notarization package: file=read output-path=write +out
tool    notarization staple: confirm file=read +out
read    notarization status: id= +out
write   notarization submit: file=read poll-interval= timeout= wait +out
tool    notarization validate: file=read +out

read    pass-type-ids certificates list: certificate-type= display-name= fields= id= pass-type-id= serial-number= sort= +out +page
read    pass-type-ids certificates view: pass-type-id= +out +page
write   pass-type-ids create: identifier= name= +out
delete  pass-type-ids delete: confirm pass-type-id= +out
read    pass-type-ids list: certificate-fields= fields= id= identifier= include= limit-certificates= name= sort= +out +page
write   pass-type-ids update: name= pass-type-id= +out
read    pass-type-ids view: certificate-fields= fields= include= limit-certificates= pass-type-id= +out

write   profiles create: bundle= certificate= device= name= profile-type= +out
delete  profiles delete: confirm id= +out
local   profiles download: all id= name= output=write output-dir=write output-format= output-path=write overwrite pretty profile-state= profile-type= skip-unavailable
read    profiles inspect: entitlements path=read +out
read    profiles links bundle-id: id= +out
read    profiles links certificates: id= +out +page
read    profiles links devices: id= +out +page
read    profiles list: bundle-id-fields= certificate-fields= device-fields= fields= id= include= include-stale limit-certificates= limit-devices= name= profile-state= profile-type= sort= stale-only +out +page
local   profiles local clean: confirm dry-run expired install-dir= +out
local   profiles local install: force id= install-dir= path=read +out
read    profiles local list: bundle-id= expired install-dir= team-id= +out
read    profiles view: bundle-id-fields= certificate-fields= device-fields= id= include= +out

read    signing check: bundle-id= identity=read identity-password-file=read identity-sha256= minimum-validity-days= offline provisioning-profile=read +out
local   signing fetch: all-devices app= bundle-id= certificate-type= confirm create-missing!write create-missing-certificate!secret csr-out=write delete-stale-profiles!delete device= dry-run force force-for-new-certificate!delete force-for-new-devices!delete format= identity-password-file=read include-mac-in-profiles key-out=!secret match-extensions minimum-validity-days= output=write p12-encoding= p12-out=!secret pretty profile-type= strict-match-identifier
secret  signing keychain
tool    signing keychain list: +out
write   signing reconcile apply: confirm plan= +out
local   signing reconcile plan: archive-path= certificate= devices-file=read max-mutations= minimum-validity-days= overwrite state-dir= +out
tool    signing resign: build-number= bundle-id= format= identity= identity-password-file=read ipa=read output=write pretty profiles-manifest= rebase-team-claims version=
program signing run
secret  signing sync
`
