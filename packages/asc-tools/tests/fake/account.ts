// The initial state of the mock App Store Connect account. Everyone and everything in it is invented.
// A key such as `builds` holds the rows of that API resource type. `rel` holds a row's relationships, as ids.

export const APP_ID = '1234567890'

const AGE_RATING_BOOLEANS = `advertising ageAssurance datingAndRelationships gambling healthOrWellnessTopics lootBox
  messagingAndChat parentalControls sharedLocation socialMedia socialMediaAgeRestricted unrestrictedWebAccess userGeneratedContent`
const AGE_RATING_LEVELS = `alcoholTobaccoOrDrugUseOrReferences contests gamblingSimulated gunsOrOtherWeapons horrorOrFearThemes
  matureOrSuggestiveThemes medicalOrTreatmentInformation profanityOrCrudeHumor sexualContentGraphicAndNudity sexualContentOrNudity
  violenceCartoonOrFantasy violenceRealistic violenceRealisticProlongedGraphicOrSadistic`

const TEXTS = {
  locale: 'en-US',
  description: 'Notes.',
  keywords: 'notes',
  supportUrl: 'https://example.com/help',
  whatsNew: 'Fixes.',
}
const CONTACT = {
  contactFirstName: 'Ada',
  contactLastName: 'Example',
  contactEmail: 'ada@example.com',
  contactPhone: '+1 555 0100',
}

function createBuild(number: string, version: string, uploadedDate: string) {
  const attributes = {
    version: number,
    uploadedDate,
    processingState: 'VALID',
    expired: false,
    buildAudienceType: 'APP_STORE_ELIGIBLE',
    usesNonExemptEncryption: false,
  }
  return { id: `build-${number}`, ...attributes, rel: { preReleaseVersion: `train-${version}-IOS` } }
}

function createVersion(versionString: string, appVersionState: string, createdDate: string, rel: object) {
  const attributes = {
    versionString,
    appVersionState,
    createdDate,
    platform: 'IOS',
    copyright: '2027 Example',
    releaseType: 'AFTER_APPROVAL',
  }
  return { id: `version-${versionString}`, ...attributes, rel }
}

/** Version 1.2.2 is live. Version 1.2.3 lacks only its review details, and its build, which is processed but not attached. */
export function createAccount() {
  const versions = ['1.2.3', '1.2.2']
  return {
    /** The version that the stand-in reports. */
    ascVersion: '7.27.1',
    isLoggedIn: true,
    /** For the stand-in: `{ at, when?, once?, hang?, delayMs?, exit?, error?, stdout? }`. `at` is a command, or a point in one. */
    commandFaults: [] as object[],
    /** `{ request, status, detail?, once? }`. `request` is a regular expression for `METHOD /path?query`. */
    apiFaults: [] as object[],
    /** The attributes that an uploaded build gets. */
    uploadResult: { processingState: 'VALID', usesNonExemptEncryption: false } as object,
    apps: [
      {
        id: APP_ID,
        name: 'Notes',
        bundleId: 'com.example.notes',
        primaryLocale: 'en-US',
        contentRightsDeclaration: 'DOES_NOT_USE_THIRD_PARTY_CONTENT',
      },
      { id: '2222222222', name: 'Notes Lite', bundleId: 'com.example.notes.lite', primaryLocale: 'en-US' },
    ],
    appInfos: [
      {
        id: 'info',
        state: 'PREPARE_FOR_SUBMISSION',
        rel: { primaryCategory: 'PRODUCTIVITY', ageRatingDeclaration: 'rating' },
      },
    ],
    appCategories: [{ id: 'PRODUCTIVITY' }],
    appInfoLocalizations: [
      {
        id: 'info-en-US',
        locale: 'en-US',
        name: 'Notes',
        subtitle: 'Write it down',
        privacyPolicyUrl: 'https://example.com/privacy',
        rel: { appInfo: 'info' },
      },
    ],
    ageRatingDeclarations: [
      {
        id: 'rating',
        ...Object.fromEntries(AGE_RATING_BOOLEANS.split(/\s+/).map((name) => [name, false])),
        ...Object.fromEntries(AGE_RATING_LEVELS.split(/\s+/).map((name) => [name, 'NONE'])),
      },
    ],
    preReleaseVersions: versions.map((version) => ({ id: `train-${version}-IOS`, version, platform: 'IOS' })),
    builds: [createBuild('41', '1.2.3', '2027-01-04T10:00:00Z'), createBuild('40', '1.2.2', '2026-12-01T10:00:00Z')],
    betaGroups: [
      { id: 'group-internal', name: 'Internal Testers', isInternalGroup: true },
      { id: 'group-team', name: 'Team', isInternalGroup: true, hasAccessToAllBuilds: true },
      { id: 'group-public', name: 'Public Beta' },
    ],
    appStoreVersions: [
      createVersion('1.2.3', 'PREPARE_FOR_SUBMISSION', '2027-01-03T10:00:00Z', {}),
      createVersion('1.2.2', 'READY_FOR_DISTRIBUTION', '2026-12-01T10:00:00Z', { build: 'build-40' }),
    ],
    appStoreVersionLocalizations: versions.map((version) => ({
      id: `texts-${version}`,
      ...TEXTS,
      rel: { appStoreVersion: `version-${version}` },
    })),
    appStoreReviewDetails: [{ id: 'details-1.2.2', ...CONTACT, rel: { appStoreVersion: 'version-1.2.2' } }],
    appScreenshotSets: versions.map((version) => ({
      id: `set-${version}`,
      screenshotDisplayType: 'APP_IPHONE_67',
      rel: { appStoreVersionLocalization: `texts-${version}` },
    })),
    appScreenshots: versions.map((version) => ({
      id: `screenshot-${version}`,
      fileName: '1.png',
      imageAsset: { width: 1290, height: 2796 },
      assetDeliveryState: { state: 'COMPLETE' },
      rel: { appScreenshotSet: `set-${version}` },
    })),
    territories: [{ id: 'USA', currency: 'USD' }],
    appAvailabilities: [{ id: 'availability', availableInNewTerritories: true }],
    territoryAvailabilities: [
      { id: 'available-USA', available: true, rel: { appAvailability: 'availability', territory: 'USA' } },
    ],
    appPriceSchedules: [{ id: 'schedule', rel: { baseTerritory: 'USA' } }],
    appPrices: [
      { id: 'price', manual: true, rel: { appPriceSchedule: 'schedule', appPricePoint: 'free', territory: 'USA' } },
    ],
    appPricePoints: [{ id: 'free', customerPrice: '0.0', proceeds: '0.0', rel: { territory: 'USA' } }],
  }
}
