/// <reference path="./.sst/platform/config.d.ts" />

// The deployed stack. docs/deploying.md says how to use it. SST allows no import at the top of this file.

type Permission = sst.aws.FunctionPermissionArgs;

/** CloudFront's own policies, which have the same ids in every account. */
const CACHING_DISABLED = "4135ea2d-6df8-44a3-9df3-4b5a84be39ad";
const ALL_VIEWER_EXCEPT_HOST = "b689b0a8-53d0-40ab-baf2-68738e2966ac";

const allow = (service: string, actions: string[], ...resources: $util.Input<string>[]): Permission => ({
  actions: actions.map((action) => `${service}:${action}`),
  resources,
});

/** The functions read these settings with the same code, so a bad one stops the deployment and not the site. */
async function readDeployment() {
  const { readSettings, setting } = await import("./functions/settings.ts");
  const { parseAddress } = await import("./core/address.ts");
  const domain =
    setting(process.env, "DOMAIN")
      ?.replace(/^https?:\/\/|\/$/gi, "")
      .toLowerCase() ?? "";
  if (!/^([a-z\d-]+\.)+[a-z][a-z\d-]+$/.test(domain))
    throw new Error("Set DOMAIN to a name such as games.example.com.");
  const passed = ["MAIL_FROM", "ADMIN_EMAILS", "NOTICE_DELAY_SECONDS", "REQUESTS_PER_MINUTE"].flatMap((name) => {
    const value = setting(process.env, name);
    return value ? [[name, value]] : [];
  });
  const environment: Record<string, string> = { BASE_URL: `https://${domain}`, ...Object.fromEntries(passed) };
  const { mailFrom, adminEmails } = readSettings(environment, { baseUrl: "", mailbox: false });
  const alarmEmail = parseAddress(setting(process.env, "ALARM_EMAIL") ?? adminEmails[0] ?? "");
  if (!alarmEmail) throw new Error("Set ADMIN_EMAILS or ALARM_EMAIL to an address, so that alarms reach someone.");
  return { domain, environment, sender: parseAddress(mailFrom)!, alarmEmail };
}

/** SES, and the permission to send through it. */
function createMail(sender: string) {
  const events = new sst.aws.SnsTopic("MailEvents");
  const { accountId } = aws.getCallerIdentityOutput();
  const publishing = new aws.sns.TopicPolicy("MailEventsPolicy", {
    arn: events.arn,
    policy: aws.iam.getPolicyDocumentOutput({
      statements: [
        {
          principals: [{ type: "Service", identifiers: ["ses.amazonaws.com"] }],
          actions: ["sns:Publish"],
          resources: [events.arn],
          conditions: [{ test: "StringEquals", variable: "AWS:SourceAccount", values: [accountId] }],
        },
      ],
    }).json,
  });
  const domain = sender.split("@")[1]!;
  const { identity, configurationSet } = new sst.aws.Email("Mail", {
    sender: domain,
    mailFrom: { domain: `bounces.${domain}` },
    events: [{ name: "Unreachable", types: ["bounce", "complaint"], topic: publishing.arn }],
    // By default a complaint would also stop sign-in codes, silently and for good. It stops notices all the same.
    transform: { configurationSet: { suppressionOptions: { suppressedReasons: ["BOUNCE"] } } },
  }).nodes;
  // In the sandbox SES checks the recipient's identity too, so the sender is pinned by a condition instead.
  const identities = identity.arn.apply((arn) => arn.replace(/\/[^/]*$/, "/*"));
  const sending: Permission = {
    ...allow("ses", ["SendEmail", "SendRawEmail"], identities, configurationSet.arn),
    conditions: [{ test: "StringEquals", variable: "ses:FromAddress", values: [sender] }],
  };
  return { events, sending };
}

/** One distribution: `/api/*` goes to the function, and everything else to the web app. */
async function createSite(domain: string, api: sst.aws.Function, originSecret: $util.Output<string>) {
  const { ORIGIN_HEADER, VIEWER_HEADER } = await import("./functions/lambda/contract.ts");
  const { SECURITY_HEADERS } = await import("./functions/headers.ts");
  const headers = new aws.cloudfront.ResponseHeadersPolicy("SecurityHeaders", {
    securityHeadersConfig: {
      contentSecurityPolicy: { contentSecurityPolicy: SECURITY_HEADERS["content-security-policy"]!, override: true },
      referrerPolicy: { referrerPolicy: SECURITY_HEADERS["referrer-policy"]!, override: true },
      contentTypeOptions: { override: true },
      strictTransportSecurity: { accessControlMaxAgeSec: 31_536_000, override: true },
    },
  });
  const stamp = new aws.cloudfront.Function("StampViewer", {
    runtime: "cloudfront-js-2.0",
    code: `function handler(event) {
      event.request.headers["${VIEWER_HEADER}"] = { value: event.viewer.ip };
      return event.request;
    }`,
  });
  const apiOrigin = {
    originId: "api",
    domainName: api.url.apply((url) => new URL(url).host),
    customHeaders: [{ name: ORIGIN_HEADER, value: originSecret }],
    customOriginConfig: {
      ...{ httpPort: 80, httpsPort: 443, originReadTimeout: 30 },
      originProtocolPolicy: "https-only",
      originSslProtocols: ["TLSv1.2"],
    },
  };
  const apiBehavior = {
    pathPattern: "/api/*",
    targetOriginId: "api",
    viewerProtocolPolicy: "https-only",
    allowedMethods: ["DELETE", "GET", "HEAD", "OPTIONS", "PATCH", "POST", "PUT"],
    cachedMethods: ["GET", "HEAD"],
    cachePolicyId: CACHING_DISABLED,
    originRequestPolicyId: ALL_VIEWER_EXCEPT_HOST,
    responseHeadersPolicyId: headers.id,
    functionAssociations: [{ eventType: "viewer-request", functionArn: stamp.arn }],
  };
  const precompressed = ["**/*.br", "**/*.gz"];
  // With no `errorPage`, the fall-back to index.html is a rewrite at the edge, which leaves the API's errors alone.
  return new sst.aws.StaticSite("Site", {
    domain,
    dev: false,
    build: { command: "npm run build", output: "dist/web" },
    vite: { types: ".sst/vite-env.d.ts" },
    assets: {
      // A tab opened before a deployment still loads its boards by their old names.
      purge: false,
      fileOptions: [
        { files: "**", ignore: precompressed, cacheControl: "no-cache" },
        { files: "assets/**", ignore: precompressed, cacheControl: "public, max-age=31536000, immutable" },
      ],
    },
    transform: {
      cdn(cdn) {
        cdn.origins = $output(cdn.origins).apply((origins) => [...origins, apiOrigin]);
        cdn.orderedCacheBehaviors = [apiBehavior];
        cdn.defaultCacheBehavior = $output(cdn.defaultCacheBehavior).apply((pages) => ({
          ...pages,
          responseHeadersPolicyId: headers.id,
        }));
      },
    },
  });
}

interface Watched {
  logs: aws.cloudwatch.LogGroup;
  deadLetters: aws.sqs.Queue;
  functions: Record<"Api" | "Worker" | "Clock" | "Bounces", sst.aws.Function>;
}

/** docs/operating.md says what to do about each. */
async function createAlarms(email: string, { logs, deadLetters, functions }: Watched) {
  const { ALARMING } = await import("./functions/lambda/contract.ts");
  const topic = new aws.sns.Topic("Alarms");
  new aws.sns.TopicSubscription("AlarmsByEmail", { topic: topic.arn, protocol: "email", endpoint: email });
  const alarm = (name: string, namespace: string, metricName: string, more: Partial<aws.cloudwatch.MetricAlarmArgs>) =>
    new aws.cloudwatch.MetricAlarm(name, {
      ...{ namespace, metricName, statistic: "Sum", period: 300, evaluationPeriods: 1 },
      ...{ comparisonOperator: "GreaterThanThreshold", threshold: 0, treatMissingData: "notBreaching" },
      alarmDescription: `See ${name} in docs/operating.md.`,
      alarmActions: [topic.arn],
      ...more,
    });
  const of = ({ name }: sst.aws.Function) => ({ dimensions: { FunctionName: name } });

  const namespace = `${$app.name}/${$app.stage}`;
  for (const [name, message] of Object.entries({ Faults: ALARMING.fault, LogRewritten: ALARMING.rewrite })) {
    new aws.cloudwatch.LogMetricFilter(`${name}Count`, {
      logGroupName: logs.name,
      pattern: `{ $.message = "${message}" }`,
      metricTransformation: { namespace, name, value: "1" },
    });
    alarm(name, namespace, name, {});
  }
  for (const [name, each] of Object.entries(functions)) alarm(`${name}Errors`, "AWS/Lambda", "Errors", of(each));
  alarm("ApiThrottled", "AWS/Lambda", "Throttles", of(functions.Api));
  alarm("StreamAge", "AWS/Lambda", "IteratorAge", {
    ...of(functions.Worker),
    statistic: "Maximum",
    threshold: 300_000,
  });
  alarm("DeadLetters", "AWS/SQS", "ApproximateNumberOfMessagesVisible", {
    dimensions: { QueueName: deadLetters.name },
    statistic: "Maximum",
  });
  alarm("ClockStopped", "AWS/Lambda", "Invocations", {
    ...of(functions.Clock),
    ...{ comparisonOperator: "LessThanThreshold", threshold: 1, evaluationPeriods: 2, treatMissingData: "breaching" },
  });
  alarm("BounceRate", "AWS/SES", "Reputation.BounceRate", { statistic: "Maximum", period: 3600, threshold: 0.04 });
  alarm("ComplaintRate", "AWS/SES", "Reputation.ComplaintRate", {
    statistic: "Maximum",
    period: 3600,
    threshold: 8e-4,
  });
}

export default $config({
  app({ stage }) {
    const production = stage === "production";
    return {
      name: "turnpost",
      version: "4.17.2",
      home: "aws",
      protect: production,
      removal: production ? "retain" : "remove",
    };
  },

  async run() {
    const { BUNDLING, originSecret } = await import("./functions/lambda/contract.ts");
    const { Keys } = await import("./functions/keys.ts");
    const { TABLES } = await import("./functions/store/tables.ts");
    const { domain, environment, sender, alarmEmail } = await readDeployment();

    const secret = new sst.Secret("AuthSecret");
    const origin = secret.value.apply((value) => {
      if (value.length < 32) throw new Error("AuthSecret must have at least 32 characters.");
      return originSecret(new Keys(value));
    });

    // The tables are not linked to the functions, as a link would grant every action on them.
    const deletionProtection = $app.protect;
    const log = new sst.aws.Dynamo("Log", { ...TABLES.log, deletionProtection, stream: "keys-only" });
    const directory = new sst.aws.Dynamo("Directory", { ...TABLES.directory, deletionProtection });
    const index = (table: sst.aws.Dynamo, name: string) => $interpolate`${table.arn}/index/${name}`;
    const { events, sending } = createMail(sender);
    const playing = [
      allow("dynamodb", ["Query", "PutItem"], log.arn),
      allow("dynamodb", ["GetItem", "BatchGetItem", "PutItem"], directory.arn),
      sending,
    ];
    const managing = [
      ...playing,
      allow("dynamodb", ["Query", "DeleteItem"], directory.arn),
      allow("dynamodb", ["Query"], index(directory, "byList"), index(directory, "byDue"), index(log, "byTime")),
    ];

    const logs = new aws.cloudwatch.LogGroup("Logs", { name: `/${$app.name}/${$app.stage}`, retentionInDays: 30 });
    const lambda = (name: string, args: Omit<sst.aws.FunctionArgs, "handler">) =>
      new sst.aws.Function(name, {
        handler: `functions/lambda/${name.toLowerCase()}.handler`,
        ...{ runtime: "nodejs24.x", architecture: "arm64", memory: "1024 MB", nodejs: BUNDLING },
        link: [secret],
        environment: { ...environment, LOG_TABLE: log.name, DIRECTORY_TABLE: directory.name },
        logging: { logGroup: logs.name },
        ...args,
      });

    const deadLetters = new aws.sqs.Queue("DeadLetters", { messageRetentionSeconds: 14 * 86_400 });
    const stream = log.nodes.table.streamArn;
    const functions = {
      Api: lambda("Api", { timeout: "28 seconds", url: { cors: false }, permissions: managing }),
      Worker: lambda("Worker", {
        timeout: "5 minutes",
        permissions: [
          ...playing,
          allow("dynamodb", ["DescribeStream", "GetRecords", "GetShardIterator", "ListStreams"], stream),
          allow("sqs", ["SendMessage"], deadLetters.arn),
        ],
      }),
      // The next minute's tick is this one's retry.
      Clock: lambda("Clock", {
        timeout: "2 minutes",
        retries: 0,
        permissions: managing,
      }),
      Bounces: lambda("Bounces", { permissions: [allow("dynamodb", ["GetItem", "PutItem"], directory.arn)] }),
    };

    // It has no filter, since the worker must see a modified or removed entry to raise the alarm.
    new aws.lambda.EventSourceMapping("LogStream", {
      eventSourceArn: stream,
      functionName: functions.Worker.arn,
      startingPosition: "TRIM_HORIZON",
      batchSize: 50,
      parallelizationFactor: 4,
      functionResponseTypes: ["ReportBatchItemFailures"],
      bisectBatchOnFunctionError: true,
      maximumRetryAttempts: 3,
      destinationConfig: { onFailure: { destinationArn: deadLetters.arn } },
    });
    new sst.aws.CronV2("EachMinute", { schedule: "rate(1 minute)", function: functions.Clock.arn });
    events.subscribe("Bounces", functions.Bounces.arn);

    const site = await createSite(domain, functions.Api, origin);
    await createAlarms(alarmEmail, { logs, deadLetters, functions });
    return { url: site.url, logTable: log.name, directoryTable: directory.name };
  },
});
